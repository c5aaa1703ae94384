package dev.mien.deep.papers;

import dev.mien.Emotion;
import dev.mien.Wrapper;
import dev.mien.deep.nn.layers.Operation;
import dev.mien.deep.nn.layers.Weights;
import dev.mien.deep.nn.optim.Batches;
import dev.mien.deep.papers.training.Recipe;
import dev.mien.impl.math.Columns;
import dev.mien.impl.math.PixelStatistics;
import dev.mien.impl.math.Vectors;
import dev.mien.impl.model.AppearanceCropper;
import dev.mien.impl.model.Classifier;
import dev.mien.impl.model.FeatureRecipe;
import dev.mien.impl.model.FeatureSet;
import dev.mien.impl.model.FeatureSpace;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.Projection;
import dev.mien.training.internal.fit.Estimator;
import dev.mien.training.internal.fit.MethodDescriptor;
import dev.mien.training.internal.fit.TrainingSet;
import dev.mien.training.internal.measure.TrainingImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Trains an end-to-end network from a face crop to logits, which serve as the model's features. */
record ScoringEstimator(NetworkTrainer trainer, Function<Weights, Recipe> recipeFactory)
    implements Estimator {
  private static final int MAX_STATISTICS_FACE_COUNT = 300;
  private static final double MIN_DEVIATION = 1e-3;

  ScoringEstimator {
    trainer.validateStartModel(recipeFactory);
  }

  @Override
  public MethodDescriptor describe() {
    return new MethodDescriptor(
        trainer.method(),
        List.of(Wrapper.STATIC),
        Set.of(FeatureSet.APPEARANCE),
        /* acceptsCustomLabels= */ false,
        /* trainsAppearanceNetwork= */ true);
  }

  @Override
  public Model fit(TrainingSet data) {
    List<TrainingImage> faces = data.loadTrainingImages();
    List<TrainingImage> agreedFaces =
        faces.stream().filter(face -> face.label().agreed().isPresent()).toList();
    List<String> emotions = getLabels(agreedFaces).stream().distinct().sorted().toList();
    try (TrainedNetwork network =
        trainer.trainOnFaces(recipeFactory, faces, data.getSeed(), data.getProgress())) {
      List<TrainingImage> heldOutFaces = NetworkTrainer.filterHeldOut(agreedFaces);
      double logitScale =
          TrainedNetwork.fitLogitScale(
              computeLogits(network, heldOutFaces), getLabels(heldOutFaces), emotions);
      // As in every feature space, the total variance is 1.
      double totalDeviation =
          Math.max(
              MIN_DEVIATION,
              Vectors.norm(Columns.standardDeviation(computeSampleLogits(network, agreedFaces))));
      Classifier classifier =
          TrainedNetwork.exportClassifier(
              Operation.times(totalDeviation * logitScale), Batches.CLASS_COUNT, emotions);
      Model model =
          data.createModel(
              createFeatureSpace(data, network, agreedFaces, totalDeviation),
              Map.of(Wrapper.STATIC, classifier));
      return trainer
          .addStartModelCredits(model)
          .withProvenance(Map.of("network", network.getDescription()));
    }
  }

  private FeatureSpace createFeatureSpace(
      TrainingSet data, TrainedNetwork network, List<TrainingImage> faces, double totalDeviation) {
    double[][] axes = new double[Batches.CLASS_COUNT][Batches.CLASS_COUNT];
    IntStream.range(0, axes.length).forEach(i -> axes[i][i] = 1 / totalDeviation);
    Projection projection = new Projection(axes, new double[axes.length]);
    List<TrainingImage> neutral =
        faces.stream().filter(face -> face.label().share(Emotion.NEUTRAL) > 0.5).toList();
    double[] meanLogits =
        Columns.mean(computeSampleLogits(network, neutral.isEmpty() ? faces : neutral));
    return new FeatureSpace(
        new FeatureRecipe(describe().features(), data.getFaceNetwork(), network.exportAppearance()),
        projection,
        projection.apply(meanLogits));
  }

  private static double[][] computeSampleLogits(TrainedNetwork network, List<TrainingImage> faces) {
    int count = Math.min(MAX_STATISTICS_FACE_COUNT, faces.size());
    List<TrainingImage> subsample =
        IntStream.range(0, count).mapToObj(i -> faces.get(i * faces.size() / count)).toList();
    return computeLogits(network, subsample).toArray(double[][]::new);
  }

  private static List<double[]> computeLogits(TrainedNetwork network, List<TrainingImage> faces) {
    AppearanceCropper cropper = new AppearanceCropper();
    float[] crop = new float[AppearanceCropper.PIXEL_COUNT];
    List<double[]> logits = new ArrayList<>();
    for (TrainingImage face : faces) {
      cropper.crop(face.image(), face.region(), crop);
      PixelStatistics.standardize(crop);
      logits.add(network.run(crop));
    }
    return logits;
  }

  private static List<String> getLabels(List<TrainingImage> faces) {
    return faces.stream().map(face -> face.label().agreed().orElseThrow()).toList();
  }
}
