package dev.mien.deep.bundled;

import dev.mien.ImageFrame;
import dev.mien.deep.bundled.face.ExpressionPair;
import dev.mien.deep.bundled.face.FaceData;
import dev.mien.impl.measurement.FeatureSession;
import dev.mien.impl.model.Appearance;
import dev.mien.impl.model.FaceNetwork;
import dev.mien.impl.model.FeatureRecipe;
import dev.mien.impl.model.FeatureSet;
import dev.mien.impl.model.Model;
import dev.mien.spi.Pixels;
import dev.mien.training.Method;
import dev.mien.training.data.Sample;
import dev.mien.training.internal.fit.Estimator;
import dev.mien.training.internal.fit.MethodDescriptor;
import dev.mien.training.internal.fit.SmileEstimator;
import dev.mien.training.internal.fit.TrainingSet;
import dev.mien.training.internal.measure.FaceMeasurer;
import dev.mien.training.internal.measure.ParallelMapper;
import dev.mien.training.internal.rows.SequenceRecipe;
import java.awt.image.BufferedImage;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Fits the bundled model's linear SVMs, and adds its migrations and provenance.
 *
 * @param faces the face network's training data, whose pairs are also training data for the SVMs
 * @param networkProvenance the entries that describe the face network
 */
record BundledEstimator(FaceData faces, Map<String, String> networkProvenance)
    implements Estimator {
  // Tuned with `mien benchmark vlogs`, `clips` and `streams`. The smiles that voters agree on are
  // all broad, so they are scaled to a lower minimum strength than the other labels, which already
  // include subtle expressions.
  private static final double REST_ODDS = 1.15;
  private static final double SMILE_ODDS = 1.3;
  private static final double MIN_SMILE_STRENGTH = 0.15;

  // Weights the two sources equally; no benchmark has set it.
  private static final double PAIR_FRACTION = 0.5;

  private static final SmileEstimator SVM = new SmileEstimator(Method.LINEAR_SVM);

  @Override
  public Model fit(TrainingSet data) {
    var sequenceRecipe =
        new SequenceRecipe(
            REST_ODDS, SMILE_ODDS, MIN_SMILE_STRENGTH, measurePairs(data), PAIR_FRACTION);
    Model model = data.fit(SVM::fitClassifier, /* staticScoresPhotos= */ true, sequenceRecipe);
    return model
        .withMigrations(MigrationFitter.fitAll(model, faces.unlabeled()))
        .withProvenance(networkProvenance)
        .withProvenance(
            Map.of(
                "pairs",
                "%d warped photos of FairFace (CC BY 4.0), model-labeled by face-api's expression network (MIT)"
                    .formatted(faces.pairs().size())));
  }

  private List<SequenceRecipe.Pair> measurePairs(TrainingSet data) {

    var recipe =
        new FeatureRecipe(EnumSet.allOf(FeatureSet.class), data.getFaceNetwork(), Appearance.NONE);
    return ParallelMapper.map(
        "Measuring pairs",
        IntStream.range(0, faces.pairs().size()).boxed().toList(),
        () -> new FeatureSession(FaceNetwork.FINDER, recipe),
        FeatureSession::close,
        (session, index) -> measurePair(index, session, data.getSeed()),
        data.getProgress());
  }

  private SequenceRecipe.Pair measurePair(int index, FeatureSession session, long seed) {
    ExpressionPair pair = faces.pairs().get(index);
    Pixels image = pair.expression().image();
    var sample =
        new Sample("pair " + index, Optional.empty(), pair.getModelLabel(), () -> toFrame(image));
    return new SequenceRecipe.Pair(
        session.measure(pair.resting().image(), pair.resting().shape()).measures(),
        new FaceMeasurer(session, seed)
            .measure(sample, image, session.measure(image, pair.expression().shape())));
  }

  private static ImageFrame toFrame(Pixels image) {
    var copy = new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_INT_RGB);
    image.forEachRow((row, y) -> copy.setRGB(0, y, row.length, 1, row, 0, row.length));
    return ImageFrame.of(copy);
  }

  @Override
  public MethodDescriptor describe() {
    return SVM.describe();
  }
}
