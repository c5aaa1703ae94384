package dev.mien.training.internal.fit;

import dev.mien.impl.math.Vectors;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Temperature scaling (Guo et al., 2017), which corrects the overconfidence from overfitting. */
public final class TemperatureScaling {
  private TemperatureScaling() {}

  /**
   * Returns the scale of {@code logits} that minimizes the negative log-likelihood of {@code
   * trueClasses}, by a grid search.
   */
  public static double fitScale(double[][] logits, int[] trueClasses) {
    // The penalty keeps the scale near 1 when there are few rows and all are classified correctly.
    return IntStream.rangeClosed(-20, 20)
        .mapToObj(step -> step / 20.0)
        .min(
            Comparator.comparingDouble(logScale ->
                computeNegativeLogLikelihood(Math.exp(logScale), logits, trueClasses)
                    + 4 * logScale * logScale))
        .map(Math::exp)
        .orElseThrow();
  }

  private static double computeNegativeLogLikelihood(
      double scale, double[][] logits, int[] trueClasses) {
    double total = 0;
    for (int i = 0; i < logits.length; i++) {
      double[] probabilities = Arrays.stream(logits[i]).map(logit -> scale * logit).toArray();
      Vectors.softmax(probabilities);
      total -= Math.log(probabilities[trueClasses[i]] + Double.MIN_NORMAL);
    }
    return total;
  }
}
