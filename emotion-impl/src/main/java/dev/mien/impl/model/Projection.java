package dev.mien.impl.model;

import dev.mien.impl.math.Vectors;

/**
 * An affine map, such as the one from a face's measures to its feature vector {@code U}.
 *
 * @param axes a row of weights for each output
 * @param offsets what is added to each output
 */
public record Projection(double[][] axes, double[] offsets) {
  /** Returns {@code axes × input + offsets}. */
  public double[] apply(double[] input) {
    double[] output = new double[axes.length];
    for (int i = 0; i < output.length; i++) {
      output[i] = Vectors.dot(axes[i], input) + offsets[i];
    }
    return output;
  }

  /** Returns the length of the vectors that it takes. */
  public int inputLength() {
    return axes[0].length;
  }

  /** Returns the length of the vectors that it returns. */
  public int outputLength() {
    return axes.length;
  }
}
