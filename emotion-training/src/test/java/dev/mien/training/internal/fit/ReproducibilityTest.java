package dev.mien.training.internal.fit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.impl.model.Classifier;
import dev.mien.impl.model.io.ClassifierCodec;
import dev.mien.impl.pipeline.Predictor;
import dev.mien.spi.FeatureHistory;
import dev.mien.spi.FeatureWrapper;
import dev.mien.training.Method;
import dev.mien.training.internal.rows.Episode;
import dev.mien.training.internal.rows.Rows;
import dev.mien.training.internal.rows.TrainingRows;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A parallel stream splits by the parallelism of its pool, which simulates the processor count. */
class ReproducibilityTest {
  private static final int FEATURE_COUNT = 6;

  /** Enough rows for Smile's logistic regression to sum over more than four partitions. */
  private static final int CALIBRATION_ROW_COUNT = 9000;

  @ParameterizedTest
  @CsvSource({"LINEAR_SVM, 2", "LINEAR_SVM, 3", "RBF_SVM, 3", "KNN, 3", "RANDOM_FOREST, 3"})
  void fitsSameClassifierAtAnyParallelism(Method method, int labelCount) {
    Random random = new Random(1);
    var data =
        new TrainingRows(
            createRows(180, labelCount, random),
            createRows(CALIBRATION_ROW_COUNT, labelCount, random),
            createRows(60, labelCount, random),
            1);

    Classifier expected = fitInPool(1, method, data);
    Classifier actual = fitInPool(8, method, data);

    assertThat(serialize(actual)).isEqualTo(serialize(expected));
    // The file rounds to float, which hides most differences in so small a problem.
    assertThat(predict(actual, data.heldOut())).isDeepEqualTo(predict(expected, data.heldOut()));
  }

  private static Classifier fitInPool(int parallelism, Method method, TrainingRows data) {
    try (var pool = new ForkJoinPool(parallelism)) {
      return CompletableFuture.supplyAsync(
              () -> new SmileEstimator(method).fitClassifier(data), pool)
          .join();
    }
  }

  private static byte[] serialize(Classifier classifier) {
    return ClassifierCodec.encode(classifier);
  }

  private static double[][] predict(Classifier classifier, Rows rows) {
    try (var predictor = Predictor.open(classifier, classifier.labels())) {
      return Arrays.stream(rows.computeInputs()).map(predictor::predict).toArray(double[][]::new);
    }
  }

  /** Returns overlapping Gaussian clusters, one for each label. */
  private static Rows createRows(int rowCount, int labelCount, Random random) {
    return new Rows(
        IntStream.range(0, rowCount).mapToObj(i -> createEpisode(i % labelCount, random)).toList(),
        new IdentityWrapper());
  }

  private static Episode createEpisode(int labelIndex, Random random) {
    double[] features =
        IntStream.range(0, FEATURE_COUNT)
            .mapToDouble(i -> random.nextGaussian(i == labelIndex ? 1 : 0, 1))
            .toArray();
    return new Episode("label" + labelIndex, () -> new ConstantHistory(features));
  }

  private static final class IdentityWrapper implements FeatureWrapper {
    @Override
    public String name() {
      return "static";
    }

    @Override
    public double[] wrap(FeatureHistory history) {
      return history.stepsAgo(0);
    }
  }

  private static final class ConstantHistory implements FeatureHistory {
    private final double[] features;

    ConstantHistory(double[] features) {
      this.features = features;
    }

    @Override
    public double[] stepsAgo(int steps) {
      return features.clone();
    }

    @Override
    public double[] resting() {
      return new double[features.length];
    }

    @Override
    public double familiarity() {
      return 0;
    }
  }
}
