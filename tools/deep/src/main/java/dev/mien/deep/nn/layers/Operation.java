package dev.mien.deep.nn.layers;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.norm.Dropout;
import ai.djl.nn.pooling.Pool;
import ai.onnx.proto.OnnxMl.AttributeProto;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** A layer without trainable parameters. */
public final class Operation implements Layer {
  public static final Layer RELU = createUnary("Relu", Activation::relu);
  public static final Layer RELU6 = clip(0, 6);
  public static final Layer TANH = createUnary("Tanh", Activation::tanh);
  public static final Layer SIGMOID = createUnary("Sigmoid", Activation::sigmoid);
  public static final Layer FLATTEN =
      createUnary("Flatten", batch -> batch.reshape(batch.getShape().get(0), -1));

  /** Global average pooling, to one pixel per channel. */
  public static final Layer GLOBAL_AVERAGE_POOL =
      createUnary(
          "GlobalAveragePool", batch -> batch.mean(new int[] {2}, true).mean(new int[] {3}, true));

  static final Layer SOFTMAX =
      createUnary("Softmax", batch -> batch.softmax(1), OnnxGraph.createIntAttribute("axis", 1));
  static final Layer LOG = createUnary("Log", NDArray::log);
  static final Layer SQRT = createUnary("Sqrt", NDArray::sqrt);

  private final BiFunction<NDArray, Boolean, NDArray> function;
  private final BiFunction<OnnxGraph, String, String> exporter;

  private Operation(
      BiFunction<NDArray, Boolean, NDArray> function,
      BiFunction<OnnxGraph, String, String> exporter) {
    this.function = function;
    this.exporter = exporter;
  }

  /** Returns 2×2 max pooling with a stride of 2. */
  public static Layer createHalvingMaxPool() {
    return createMaxPool(2, 2, 0);
  }

  /** Returns max pooling over a square window of {@code kernelSize}. */
  public static Layer createMaxPool(int kernelSize, int stride, int padding) {
    return createUnary(
        "MaxPool",
        batch ->
            Pool.maxPool2d(
                batch,
                new Shape(kernelSize, kernelSize),
                new Shape(stride, stride),
                new Shape(padding, padding),
                false),
        OnnxGraph.createIntsAttribute("kernel_shape", kernelSize, kernelSize),
        OnnxGraph.createIntsAttribute("strides", stride, stride),
        OnnxGraph.createIntsAttribute("pads", padding, padding, padding, padding));
  }

  /** Returns dropout with the probability {@code rate}. It is the identity at inference. */
  public static Layer dropout(float rate) {
    return new Operation(
        (batch, training) -> Dropout.dropout(batch, rate, training).head(), (_, input) -> input);
  }

  /** Returns a layer that multiplies its input by {@code factor}. */
  public static Layer times(double factor) {
    return new Operation(
        (batch, _) -> Torch.times(batch, factor),
        (graph, input) -> graph.addNode("Mul", List.of(input, graph.addScalar(factor))));
  }

  static Layer plus(NDArray constant) {
    return new Operation(
        (batch, _) -> batch.add(constant),
        (graph, input) -> graph.addNode("Add", List.of(input, graph.addConstant(constant))));
  }

  static Layer clip(float min, float max) {
    return new Operation(
        (batch, _) -> batch.clip(min, max),
        (graph, input) ->
            graph.addNode("Clip", List.of(input, graph.addScalar(min), graph.addScalar(max))));
  }

  /** Returns a layer that reshapes to {@code dimensions}, of which one may be −1 to be inferred. */
  static Layer reshape(long... dimensions) {
    return new Operation(
        (batch, _) -> batch.reshape(dimensions),
        (graph, input) -> graph.addNode("Reshape", List.of(input, graph.addIndices(dimensions))));
  }

  private static Layer createUnary(
      String operator, UnaryOperator<NDArray> function, AttributeProto... attributes) {
    return new Operation(
        (batch, _) -> function.apply(batch),
        (graph, input) -> graph.addNode(operator, List.of(input), attributes));
  }

  @Override
  public NDArray forward(NDArray input, boolean training) {
    return function.apply(input, training);
  }

  @Override
  public String export(OnnxGraph graph, String input) {
    return exporter.apply(graph, input);
  }
}
