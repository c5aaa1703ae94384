package dev.mien.deep.nn.layers;

/** Building blocks that several networks share. */
public final class Blocks {

  private Blocks() {}

  /** Returns a padded convolution, batch normalization and {@code activation}. */
  public static Layer createConvolutionBlock(
      Weights weights,
      int inputChannels,
      int outputChannels,
      int kernelSize,
      int stride,
      Layer activation) {
    return Layer.sequence(
        Convolution.padded(weights, inputChannels, outputChannels, kernelSize, stride),
        new BatchNormalization(weights, outputChannels, 1),
        activation);
  }

  /**
   * Returns a residual block: a 3×3 convolution with batch normalization, a skip connection and
   * ReLU.
   */
  public static Layer createResidualBlock(Weights weights, int channelCount) {
    Layer body =
        Layer.sequence(
            Convolution.padded(weights, channelCount, channelCount, 3, 1),
            new BatchNormalization(weights, channelCount, 0.5f));
    return Layer.sequence(Branches.residual(body), Operation.RELU);
  }

  /**
   * Returns an unpadded convolution, 2×2 max pooling, batch normalization and {@code activation}.
   */
  public static Layer createPoolingBlock(
      Weights weights, int inputChannels, int outputChannels, int kernelSize, Layer activation) {
    return Layer.sequence(
        Convolution.unpadded(weights, inputChannels, outputChannels, kernelSize),
        Operation.createHalvingMaxPool(),
        new BatchNormalization(weights, outputChannels, 1),
        activation);
  }

  /** Returns a fully connected layer with ReLU. */
  public static Layer createHiddenLayer(Weights weights, int inputLength, int outputLength) {
    return Layer.sequence(new Dense(weights, inputLength, outputLength), Operation.RELU);
  }
}
