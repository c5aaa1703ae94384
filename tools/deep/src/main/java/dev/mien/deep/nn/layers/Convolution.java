package dev.mien.deep.nn.layers;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.convolutional.Conv2d;
import java.util.List;

/** A square convolution without bias. */
public final class Convolution implements Layer {
  private final NDArray kernels;
  private final int stride;
  private final int padding;
  private final int groupCount;

  private Convolution(NDArray kernels, int stride, int padding, int groupCount) {
    this.kernels = kernels;
    this.stride = stride;
    this.padding = padding;
    this.groupCount = groupCount;
  }

  /** Returns a convolution with "same" padding, so that only {@code stride} reduces the size. */
  public static Layer padded(
      Weights weights, int inputChannels, int outputChannels, int kernelSize, int stride) {
    return new Convolution(
        weights.addMatrix(outputChannels, inputChannels, kernelSize, kernelSize),
        stride,
        kernelSize / 2,
        1);
  }

  /** Returns a convolution without padding ("valid"). */
  public static Layer unpadded(
      Weights weights, int inputChannels, int outputChannels, int kernelSize) {
    return new Convolution(
        weights.addMatrix(outputChannels, inputChannels, kernelSize, kernelSize), 1, 0, 1);
  }

  /** Returns a padded 3×3 depthwise convolution. */
  public static Layer depthwise(Weights weights, int channelCount, int stride) {
    return new Convolution(weights.addMatrix(channelCount, 1, 3, 3), stride, 1, channelCount);
  }

  /** Returns a 1×1 convolution with constant weights. */
  static Layer createConstantPointwise(
      Weights weights, int inputChannels, int outputChannels, Weights.CellFunction cellFunction) {
    return new Convolution(
        weights.createConstant(cellFunction, outputChannels, inputChannels, 1, 1), 1, 0, 1);
  }

  @Override
  public NDArray forward(NDArray input, boolean training) {
    Shape shape = input.getShape();
    if (shape.get(1) == 1) {
      // Converts to the channels-last memory format, which is PyTorch's fastest and propagates to
      // later layers.
      input = input.reshape(shape.get(0), shape.get(2), shape.get(3), 1).transpose(0, 3, 1, 2);
    }
    return Conv2d.conv2d(
            input,
            input.getDataType() == kernels.getDataType() ? kernels : Bfloat16.cast(kernels),
            null,
            new Shape(stride, stride),
            new Shape(padding, padding),
            new Shape(1, 1),
            groupCount)
        .head();
  }

  @Override
  public String export(OnnxGraph graph, String input) {
    long kernelSize = kernels.getShape().tail();
    return graph.addNode(
        "Conv",
        List.of(input, graph.addConstant(kernels)),
        OnnxGraph.createIntsAttribute("kernel_shape", kernelSize, kernelSize),
        OnnxGraph.createIntsAttribute("strides", stride, stride),
        OnnxGraph.createIntsAttribute("pads", padding, padding, padding, padding),
        OnnxGraph.createIntAttribute("group", groupCount));
  }

  @Override
  public List<NDArray> getParameters() {
    return Weights.filterTrainable(kernels);
  }
}
