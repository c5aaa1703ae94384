package dev.mien.deep.nn.layers;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDArrays;
import ai.djl.ndarray.NDList;
import java.util.List;

/**
 * A low-rank projection that several trained dense layers share, to reduce their cost. It is fitted
 * by reduced-rank regression, which minimizes the squared change in their outputs.
 */
public final class Bottleneck {
  private final Covariance inputCovariance;
  private final Dense projection;

  /**
   * Fits a projection to {@code rank} outputs, given the dense {@code consumers} and the covariance
   * of their common input.
   */
  public Bottleneck(List<Dense> consumers, Covariance inputCovariance, int rank) {
    this.inputCovariance = inputCovariance;
    NDArray stackedWeights =
        NDArrays.concat(new NDList(consumers.stream().map(Dense::matrix).toList()));
    projection =
        inputCovariance.createCenteredLayer(
            inputCovariance
                .transform(inputCovariance.createCenteredLayer(stackedWeights))
                .computeEigenvectors(rank)
                .matMul(stackedWeights));
  }

  /** Returns the projection layer. */
  public Layer getLayer() {
    return projection;
  }

  /**
   * Returns the layer that approximates {@code consumer} when applied to the projection's outputs.
   */
  public Dense createReplacementFor(Dense consumer) {
    // The projection's outputs are uncorrelated, so each coefficient is a univariate regression.
    NDArray crossCovariance = inputCovariance.matrix().matMul(projection.matrix().transpose());
    NDArray variances = projection.matrix().transpose().mul(crossCovariance).sum(new int[] {0});
    return new Dense(
        consumer.matrix().matMul(crossCovariance).div(variances.maximum(Float.MIN_NORMAL)),
        inputCovariance.transform(consumer).mean());
  }
}
