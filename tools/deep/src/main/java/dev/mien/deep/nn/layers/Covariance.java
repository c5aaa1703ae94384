package dev.mien.deep.nn.layers;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDScope;
import ai.djl.ndarray.types.Shape;
import dev.mien.training.internal.rows.Eigenvectors;
import java.util.function.IntFunction;

/**
 * The mean and covariance of a layer's outputs over a set of samples.
 *
 * @param mean the mean of each output
 * @param matrix the covariance matrix
 */
public record Covariance(NDArray mean, NDArray matrix) {
  /** Accumulates {@code batchCount} batches, each with one row per sample. */
  public static Covariance of(int batchCount, IntFunction<NDArray> getBatch) {
    NDArray first = getBatch.apply(0);
    NDArray sum = first.sum(new int[] {0});
    NDArray products = first.transpose().matMul(first);
    long count = first.size(0);
    for (int i = 1; i < batchCount; i++) {
      try (NDScope scope = new NDScope()) {
        NDArray rows = getBatch.apply(i);
        sum.addi(rows.sum(new int[] {0}));
        products.addi(rows.transpose().matMul(rows));
        count += rows.size(0);
      }
    }
    NDArray mean = sum.div((float) count);
    return new Covariance(
        mean, products.div((float) count).sub(mean.reshape(-1, 1).mul(mean.reshape(1, -1))));
  }

  /**
   * Returns a PCA projection onto the top {@code count} components, scaled to a mean variance of 1.
   */
  public Dense createPcaLayer(int count) {
    NDArray axes = computeEigenvectors(count);
    float variance = axes.matMul(matrix).mul(axes).sum().getFloat() / count;
    return createCenteredLayer(axes.div((float) Math.sqrt(variance)));
  }

  /** Returns the mean and covariance of the samples after {@code layer}. */
  Covariance transform(Dense layer) {
    NDArray weights = layer.matrix();
    return new Covariance(
        weights.matMul(mean).add(layer.bias()), weights.matMul(matrix).matMul(weights.transpose()));
  }

  /**
   * Returns a dense layer with {@code weights}, and the bias that gives its outputs a mean of 0.
   */
  Dense createCenteredLayer(NDArray weights) {
    return new Dense(weights, weights.matMul(mean).neg());
  }

  /**
   * Returns the top {@code count} eigenvectors as rows. It uses EJML, as DJL has no decomposition.
   */
  NDArray computeEigenvectors(int count) {
    int length = (int) mean.size();
    float[] values = matrix.toFloatArray();
    double[][] rows = new double[length][length];
    for (int i = 0; i < values.length; i++) {
      rows[i / length][i % length] = values[i];
    }
    double[][] eigenvectors = Eigenvectors.compute(rows);
    float[] axes = new float[count * length];
    for (int i = 0; i < axes.length; i++) {
      axes[i] = (float) eigenvectors[i / length][i % length];
    }
    return matrix.getManager().create(axes, new Shape(count, length));
  }
}
