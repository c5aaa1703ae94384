package dev.mien.deep.nn.layers;

/** Histogram equalization, from operators that every ONNX engine has. */
public final class HistogramEqualization {
  private static final int BIN_COUNT = 32;
  // The histogram's half-width, in standard deviations from the mean.
  private static final double RANGE_DEVIATIONS = 3;

  private HistogramEqualization() {}

  /** Returns a layer that maps each pixel of a standardized image to its rank, in [0, 1]. */
  public static Layer createLayer(Weights weights) {
    // One channel per bin: 0 for pixels below the bin, a linear ramp within it, and 1 above it.
    Layer ramps =
        Layer.sequence(
            Convolution.createConstantPointwise(
                weights, 1, BIN_COUNT, (_, _) -> BIN_COUNT / (2 * RANGE_DEVIATIONS)),
            Operation.plus(
                weights.createConstant((_, bin) -> BIN_COUNT / 2.0 - bin, 1, BIN_COUNT, 1, 1)),
            Operation.clip(0, 1));
    // A bin's frequency is the central difference of the means of its two neighboring channels.
    Layer histogram =
        Layer.sequence(
            Operation.GLOBAL_AVERAGE_POOL,
            Convolution.createConstantPointwise(
                weights,
                BIN_COUNT,
                BIN_COUNT,
                (bin, otherBin) -> Math.abs(bin - otherBin) == 1 ? 0.5 * (bin - otherBin) : 0),
            Operation.plus(
                weights.createConstant((_, bin) -> bin == 0 ? 0.5 : 0, 1, BIN_COUNT, 1, 1)));
    return Layer.sequence(
        ramps,
        Branches.gated(histogram),
        Convolution.createConstantPointwise(weights, BIN_COUNT, 1, (_, _) -> 1));
  }
}
