package dev.mien.deep.nn.layers;

import ai.djl.ndarray.NDArray;
import ai.djl.nn.norm.BatchNorm;
import java.util.List;
import java.util.function.Supplier;

/** Batch normalization. At inference, OpenCV folds it into a preceding convolution. */
public final class BatchNormalization implements Layer {
  private static final float MOMENTUM = 0.95f;
  // ONNX's default.
  private static final float EPSILON = 1e-5f;

  private static final ScopedValue<Boolean> IS_REPLICA = ScopedValue.newInstance();

  private final NDArray scale;
  private final NDArray shift;
  private final NDArray mean;
  private final NDArray variance;

  /** Creates a layer whose outputs initially have the standard deviation {@code initialScale}. */
  public BatchNormalization(Weights weights, int channelCount, float initialScale) {
    scale = weights.addFilled(initialScale, channelCount);
    shift = weights.addFilled(0, channelCount);
    mean = weights.addFilled(0, channelCount);
    variance = weights.addFilled(1, channelCount);
  }

  @Override
  public NDArray forward(NDArray input, boolean training) {
    // A frozen layer does not update its running statistics.
    boolean updatesStatistics = training && scale.hasGradient();
    boolean isReplica = updatesStatistics && IS_REPLICA.isBound();
    NDArray runningMean = isReplica ? mean.zerosLike() : mean;
    NDArray runningVariance = isReplica ? variance.onesLike() : variance;
    return BatchNorm.batchNorm(
            input,
            runningMean,
            runningVariance,
            scale,
            shift,
            1,
            MOMENTUM,
            EPSILON,
            updatesStatistics)
        .head();
  }

  /**
   * Runs {@code step} without updating the running statistics, which only the primary thread does,
   * to avoid a race.
   */
  public static <T> T callAsReplica(Supplier<T> step) {
    return ScopedValue.where(IS_REPLICA, true).call(step::get);
  }

  @Override
  public String export(OnnxGraph graph, String input) {
    return graph.addNode(
        "BatchNormalization",
        List.of(
            input,
            graph.addConstant(scale),
            graph.addConstant(shift),
            graph.addConstant(mean),
            graph.addConstant(variance)));
  }

  /**
   * Returns one dense layer that is equivalent to {@code dense} followed by this layer at
   * inference.
   */
  public Dense foldInto(Dense dense) {
    NDArray factor = scale.div(variance.add(EPSILON).sqrt());
    return new Dense(
        dense.matrix().mul(factor.reshape(-1, 1)), dense.bias().sub(mean).mul(factor).add(shift));
  }

  @Override
  public List<NDArray> getParameters() {
    return List.of(scale, shift);
  }
}
