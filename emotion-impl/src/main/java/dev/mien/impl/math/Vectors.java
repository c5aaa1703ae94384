package dev.mien.impl.math;

import java.util.Arrays;

/** Vector arithmetic. No method changes its arguments, unless it returns nothing. */
public final class Vectors {
  private Vectors() {}

  /** Returns the linear interpolation {@code from + fraction * (to - from)}. */
  public static double[] interpolate(double[] from, double[] to, double fraction) {
    double[] result = new double[from.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = from[i] + fraction * (to[i] - from[i]);
    }
    return result;
  }

  /** Returns {@code from - subtracted}. */
  public static double[] subtract(double[] from, double[] subtracted) {
    double[] difference = new double[from.length];
    for (int i = 0; i < difference.length; i++) {
      difference[i] = from[i] - subtracted[i];
    }
    return difference;
  }

  /** Returns the element-wise product. */
  public static double[] multiply(double[] values, double[] factors) {
    double[] products = new double[values.length];
    for (int i = 0; i < products.length; i++) {
      products[i] = values[i] * factors[i];
    }
    return products;
  }

  /** Returns the inner product. */
  public static double dot(double[] first, double[] second) {
    double sum = 0;
    for (int i = 0; i < first.length; i++) {
      sum += first[i] * second[i];
    }
    return sum;
  }

  /** Returns the inner product. */
  public static float dot(float[] first, float[] second) {
    float sum = 0;
    for (int i = 0; i < first.length; i++) {
      sum += first[i] * second[i];
    }
    return sum;
  }

  /** Returns the Euclidean norm. */
  public static double norm(double[] values) {
    return Math.sqrt(dot(values, values));
  }

  /** Returns the squared Euclidean distance. */
  public static double squaredDistance(double[] first, double[] second) {
    double[] difference = subtract(first, second);
    return dot(difference, difference);
  }

  /** Returns the sum of {@code values}, added in order. */
  public static double sum(double[] values) {
    double sum = 0;
    for (double value : values) {
      sum += value;
    }
    return sum;
  }

  /** Returns the arithmetic mean. */
  public static double mean(double[] values) {
    return sum(values) / values.length;
  }

  /** Returns the index of the first maximum. */
  public static int argMax(double[] values) {
    int index = 0;
    for (int i = 1; i < values.length; i++) {
      index = values[i] > values[index] ? i : index;
    }
    return index;
  }

  /** Returns the index of the first minimum. */
  public static int argMin(double[] values) {
    return argMax(Arrays.stream(values).map(value -> -value).toArray());
  }

  /** Returns the maximum. */
  public static double max(double[] values) {
    return values[argMax(values)];
  }

  /** Multiplies {@code values} by {@code factor}, in place. */
  public static void scale(double factor, double[] values) {
    for (int i = 0; i < values.length; i++) {
      values[i] *= factor;
    }
  }

  /** Adds {@code factor} times {@code values} to {@code sums}, in place. */
  public static void addScaled(double factor, double[] values, double[] sums) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += factor * values[i];
    }
  }

  /** Scales non-negative {@code weights} to a sum of 1, in place. */
  public static void normalize(double[] weights) {
    double sum = sum(weights);
    for (int i = 0; i < weights.length; i++) {
      weights[i] /= sum;
    }
  }

  /** Replaces {@code logits} by their probabilities. */
  public static void softmax(double[] logits) {
    double max = max(logits);
    Arrays.setAll(logits, i -> Math.exp(logits[i] - max));
    normalize(logits);
  }

  /** Returns the concatenation of {@code parts}, which must have equal lengths. */
  public static double[] concatenate(double[]... parts) {
    int length = parts[0].length;
    double[] concatenated = new double[parts.length * length];
    for (int i = 0; i < parts.length; i++) {
      System.arraycopy(parts[i], 0, concatenated, i * length, length);
    }
    return concatenated;
  }
}
