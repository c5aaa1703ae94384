package dev.mien.deep.papers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.Wrapper;
import dev.mien.deep.papers.networks.Endrst;
import dev.mien.deep.papers.training.RowBatches;
import dev.mien.impl.Plugins;
import dev.mien.impl.math.Vectors;
import dev.mien.impl.model.Appearance;
import dev.mien.impl.model.FeatureSet;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.impl.pipeline.Predictor;
import dev.mien.impl.wrapper.History;
import dev.mien.impl.wrapper.Wrappers;
import dev.mien.spi.FeatureHistory;
import dev.mien.spi.FeatureWrapper;
import dev.mien.training.Evaluation;
import dev.mien.training.Portraits;
import dev.mien.training.Progress;
import dev.mien.training.internal.TrainingOptions;
import dev.mien.training.internal.TrainingRun;
import dev.mien.training.internal.fit.Estimator;
import dev.mien.training.internal.fit.MethodDescriptor;
import dev.mien.training.internal.fit.TrainingSet;
import dev.mien.training.internal.measure.TrainingImage;
import dev.mien.training.internal.rows.Episode;
import dev.mien.training.internal.rows.Rows;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every method learns, and its exported model matches the PyTorch network's outputs. */
class MethodsTest {
  @TempDir Path directory;

  /** Records the training set, so that the trained network can be restored from its checkpoint. */
  private static final class RecordingEstimator implements Estimator {
    private final Estimator estimator;
    private TrainingSet data;

    RecordingEstimator(Estimator estimator) {
      this.estimator = estimator;
    }

    @Override
    public MethodDescriptor describe() {
      return estimator.describe();
    }

    @Override
    public Model fit(TrainingSet data) {
      this.data = data;
      return estimator.fit(data);
    }

    /** Resumes the finished run from its checkpoint. */
    TrainedNetwork restoreNetwork() {
      if (estimator instanceof FeatureEstimator it) {
        return it.trainer()
            .trainOnFaces(
                it.recipeFactory(), data.loadTrainingImages(), data.getSeed(), Progress.NONE);
      }
      ScoringEstimator it = (ScoringEstimator) estimator;
      return it.trainer()
          .trainOnFaces(
              it.recipeFactory(), data.loadTrainingImages(), data.getSeed(), Progress.NONE);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "appearance-cnn, 2",
    "inception, 3",
    "cnn-lstm, 2",
    "cnn1, 2",
    "cnn2, 2",
    "dbn, 3",
    "pixel-svm, 2",
    "rau shallow, 2",
    "rau deep, 2",
    "patch-cnn, 3",
    "mobilenet-v2 clear, 4",
    "mobilenet-v2 occluded, 4",
    "roi-knn cnn-64 no-vote, 2",
    "roi-knn cnn-96, 2",
    "roi-knn, 2",
    "roi-knn dnn-1000, 1",
    "roi-knn dnn-2000, 1"
  })
  void trainsAndExportsEachImageNetwork(String method, int epochs) throws IOException {
    RecordingEstimator estimator =
        new RecordingEstimator(
            TrainingFixtures.lookUpMethod(Estimator::named, method, epochs, null, directory));
    Path file = assertLearns(estimator, TrainingOptions.builder());

    Appearance exported = ModelFile.read(file).features().recipe().appearance();
    try (TrainedNetwork trained = estimator.restoreNetwork()) {
      for (TrainingImage face :
          TrainingFixtures.loadImages(TrainingFixtures.DATA.test().subList(0, 2))) {
        float[] crop = TrainingFixtures.extractCrop(face);
        assertThat(TrainingFixtures.runNetwork(exported, crop))
            .containsExactly(trained.run(crop), within(2e-3));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"sequential", "sequential-differential"})
  void trainsLstmUnderEachSequentialWrapper(String wrapper) throws IOException {
    var options = TrainingOptions.builder();
    options.features(FeatureSet.parse("geometry"));
    options.wrapper(Wrapper.named(wrapper));
    assertLearns(
        TrainingFixtures.lookUpMethod(Estimator::named, "lstm", 2, null, directory), options);
  }

  @Test
  void exportsLstmWithSameScores() {
    Random random = new Random(1);
    int length = 5 * Wrappers.SEQUENCE_STEPS;
    // Only the oldest step carries the label, so the network needs memory to learn it.
    List<Episode> episodes = Stream.generate(() -> createEpisode(random)).limit(640).toList();
    FeatureWrapper sequential = Plugins.findWrapper(Wrapper.SEQUENTIAL);
    NetworkTrainer trainer =
        new NetworkTrainer("lstm", OptionalInt.of(8), Optional.empty(), directory);

    try (TrainedNetwork trained =
            trainer.train(
                weights -> Endrst.createLstm(weights, length),
                Optional.empty(),
                recipe -> new RowBatches(new Rows(episodes, sequential)),
                1,
                Progress.NONE);
        Predictor exported =
            Predictor.open(trained.exportClassifier(Emotion.LABELS, 1), Emotion.LABELS)) {
      for (int trial = 0; trial < 10; trial++) {
        Episode heldOut = createEpisode(random);
        double[] row = sequential.wrap(heldOut.history().get());
        double[] expected = trained.run(row);
        Vectors.softmax(expected);

        assertThat(exported.predict(row)).containsExactly(expected, within(1e-4));
        assertThat(Vectors.argMax(expected)).isEqualTo(Emotion.LABELS.indexOf(heldOut.label()));
      }
    }
  }

  private Path assertLearns(Estimator estimator, TrainingOptions.Builder options)
      throws IOException {
    options.estimator(estimator);
    options.landmarkCache(TrainingFixtures.LANDMARK_CACHE);
    TrainingRun.Result result = new TrainingRun(options.build(), TrainingFixtures.DATA).run();
    Evaluation scores = result.evaluation().orElseThrow();
    assertThat(scores.answered()).hasSize(20);
    assertThat(scores.accuracy()).isGreaterThanOrEqualTo(0.85);

    Path file = directory.resolve("trained.mien");
    ModelFile.write(result.model(), file);
    try (EmotionRecognizer recognizer = EmotionRecognizer.builder().model(file).build()) {
      EmotionScores smile = recognizer.push(ImageFrame.of(Portraits.createHappy(30)));
      assertThat(smile.top()).contains(Emotion.HAPPINESS);
      assertThat(smile.get(Emotion.ANGER)).isZero();
    }
    return file;
  }

  private static Episode createEpisode(Random random) {
    boolean isHappy = random.nextBoolean();
    History history = new History(new double[5]);
    for (int step = 0; step < Wrappers.SEQUENCE_STEPS; step++) {
      double[] features = random.doubles(5, -0.2, 0.2).toArray();
      features[0] += step > 0 ? 0 : isHappy ? 1 : -1;
      history.add((double) step / FeatureHistory.STEPS_PER_SECOND, features);
    }
    return new Episode(isHappy ? "happiness" : "neutral", () -> history);
  }
}
