package dev.mien.deep.nn.layers;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDArrays;
import ai.djl.ndarray.NDList;
import ai.onnx.proto.OnnxMl.AttributeProto;
import java.util.List;
import java.util.function.Function;

/** Parallel layers with a common input, whose outputs are merged. */
public final class Branches implements Layer {
  private static final Layer IDENTITY = Layer.sequence();

  private final List<Layer> branches;
  private final Function<NDList, NDArray> merge;
  private final String operator;
  private final AttributeProto[] attributes;

  private Branches(
      List<Layer> branches,
      Function<NDList, NDArray> merge,
      String operator,
      AttributeProto... attributes) {
    this.branches = branches;
    this.merge = merge;
    this.operator = operator;
    this.attributes = attributes;
  }

  /** Returns a skip connection: the sum of the input and the output of {@code body}. */
  public static Layer residual(Layer body) {
    return sum(body, IDENTITY);
  }

  /** Returns a layer that concatenates the outputs of {@code branches} along the channel axis. */
  public static Layer concatenate(Layer... branches) {
    return new Branches(
        List.of(branches),
        outputs -> NDArrays.concat(outputs, 1),
        "Concat",
        OnnxGraph.createIntAttribute("axis", 1));
  }

  static Layer sum(Layer first, Layer second) {
    return new Branches(
        List.of(first, second), outputs -> outputs.get(0).add(outputs.get(1)), "Add");
  }

  /** Returns a layer that multiplies its input by the output of {@code body}. */
  static Layer gated(Layer body) {
    return new Branches(
        List.of(IDENTITY, body), outputs -> outputs.get(0).mul(outputs.get(1)), "Mul");
  }

  /** Returns a layer that divides its input by the output of {@code body}. */
  static Layer dividedBy(Layer body) {
    return new Branches(
        List.of(IDENTITY, body), outputs -> outputs.get(0).div(outputs.get(1)), "Div");
  }

  @Override
  public NDArray forward(NDArray input, boolean training) {
    return merge.apply(
        new NDList(branches.stream().map(it -> it.forward(input, training)).toList()));
  }

  @Override
  public String export(OnnxGraph graph, String input) {
    return graph.addNode(
        operator, branches.stream().map(it -> it.export(graph, input)).toList(), attributes);
  }

  @Override
  public List<NDArray> getParameters() {
    return branches.stream().flatMap(branch -> branch.getParameters().stream()).toList();
  }
}
