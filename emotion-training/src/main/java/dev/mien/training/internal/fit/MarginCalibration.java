package dev.mien.training.internal.fit;

import dev.mien.impl.math.Vectors;
import dev.mien.training.internal.rows.TrainingRows;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import smile.classification.LogisticRegression;

/**
 * Calibrates SVM margins to probabilities. A ridge logistic regression on the calibration rows
 * weights the margins (multiclass Platt scaling). Temperature scaling on the held-out rows then
 * corrects the overconfidence from overfitting.
 */
final class MarginCalibration {
  private static final double PHOTO_RIDGE_PER_ROW = 0.006;
  private static final double STREAM_RIDGE_PER_ROW = 0.03;
  private static final double TOLERANCE = 1e-4;
  private static final int MAX_ITERATIONS = 200;

  private MarginCalibration() {}

  /** Returns a row of weights, with the bias last, for each label but the last. */
  static double[][] fit(TrainingRows data, List<String> labels, UnaryOperator<double[]> margins) {
    double[][] inputs = data.calibration().map(margins);
    int[] classes = data.calibration().getClassIndices(labels);
    double ridgePerRow = data.isStatic() ? PHOTO_RIDGE_PER_ROW : STREAM_RIDGE_PER_ROW;
    double[][] weights =
        DeterministicExecutor.call(
            () -> fitLogisticRegression(inputs, classes, labels.size(), ridgePerRow));
    double logitScale =
        TemperatureScaling.fitScale(
            data.heldOut().map(input -> computeLogits(weights, margins.apply(input))),
            data.heldOut().getClassIndices(labels));
    Arrays.stream(weights).forEach(row -> Vectors.scale(logitScale, row));
    return weights;
  }

  private static double[][] fitLogisticRegression(
      double[][] margins, int[] trueClasses, int classCount, double ridgePerRow) {
    double ridge = ridgePerRow * margins.length;
    if (classCount > 2) {
      return LogisticRegression.multinomial(margins, trueClasses, ridge, TOLERANCE, MAX_ITERATIONS)
          .coefficients();
    }
    // Smile scores the second class in a binomial model, and all but the last in a multinomial.
    double[] coefficients =
        LogisticRegression.binomial(margins, trueClasses, ridge, TOLERANCE, MAX_ITERATIONS)
            .coefficients();
    Vectors.scale(-1, coefficients);
    return new double[][] {coefficients};
  }

  /** The last label is the reference class, and so has the logit 0. */
  private static double[] computeLogits(double[][] weights, double[] margins) {
    double[] withBias = Arrays.copyOf(margins, margins.length + 1);
    withBias[margins.length] = 1;
    double[] logits = new double[weights.length + 1];
    for (int i = 0; i < weights.length; i++) {
      logits[i] = Vectors.dot(weights[i], withBias);
    }
    return logits;
  }
}
