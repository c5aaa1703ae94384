package dev.mien.deep.nn.layers;

import ai.djl.ndarray.NDArray;
import ai.djl.nn.core.Linear;
import java.util.List;

/**
 * A fully connected layer.
 *
 * @param matrix the weights, with one row per output
 * @param bias the bias of each output
 */
public record Dense(NDArray matrix, NDArray bias) implements Layer {
  /** Creates a layer, and registers its matrix and bias in {@code weights}. */
  public Dense(Weights weights, int inputLength, int outputLength) {
    this(weights.addMatrix(outputLength, inputLength), weights.addFilled(0, outputLength));
  }

  /** Returns a layer with constant weights. */
  static Layer createConstant(
      Weights weights,
      int inputLength,
      int outputLength,
      Weights.CellFunction cellFunction,
      double bias) {
    return new Dense(
        weights.createConstant(cellFunction, outputLength, inputLength),
        weights.createConstant((_, _) -> bias, outputLength));
  }

  @Override
  public NDArray forward(NDArray input, boolean training) {
    return Linear.linear(input, matrix, bias).head();
  }

  @Override
  public String export(OnnxGraph graph, String input) {
    return graph.addNode(
        "Gemm",
        List.of(input, graph.addConstant(matrix), graph.addConstant(bias)),
        OnnxGraph.createIntAttribute("transB", 1));
  }

  @Override
  public List<NDArray> getParameters() {
    return Weights.filterTrainable(matrix, bias);
  }
}
