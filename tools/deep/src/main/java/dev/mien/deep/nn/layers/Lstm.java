package dev.mien.deep.nn.layers;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.core.Linear;
import java.util.List;

/** An LSTM that maps a row of concatenated time steps to its last hidden state. */
public final class Lstm implements Layer {
  // In ONNX's order: input, output, forget and candidate.
  private static final int GATE_COUNT = 4;

  private final int stepCount;
  private final int featureCount;
  private final int hiddenSize;
  private final NDArray inputWeights;
  private final NDArray recurrentWeights;
  private final NDArray biases;

  /** Creates a layer, and registers its matrices and biases in {@code weights}. */
  public Lstm(Weights weights, int stepCount, int featureCount, int hiddenSize) {
    this.stepCount = stepCount;
    this.featureCount = featureCount;
    this.hiddenSize = hiddenSize;
    long rowCount = (long) GATE_COUNT * hiddenSize;
    inputWeights = weights.addMatrix(rowCount, featureCount);
    recurrentWeights = weights.addMatrix(rowCount, hiddenSize);
    // ONNX has a bias for each of the two matrices.
    biases = weights.addFilled(0, 2 * rowCount);
  }

  @Override
  public NDArray forward(NDArray input, boolean training) {
    NDArray hiddenState = input.getManager().zeros(new Shape(input.getShape().get(0), hiddenSize));
    NDArray cellState = hiddenState;
    NDList bias = biases.split(2);
    for (NDArray step : input.split(stepCount, 1)) {
      NDList gates =
          Linear.linear(step, inputWeights, bias.get(0))
              .head()
              .add(Linear.linear(hiddenState, recurrentWeights, bias.get(1)).head())
              .split(GATE_COUNT, 1);
      cellState =
          Activation.sigmoid(gates.get(2))
              .mul(cellState)
              .add(Activation.sigmoid(gates.get(0)).mul(gates.get(3).tanh()));
      hiddenState = Activation.sigmoid(gates.get(1)).mul(cellState.tanh());
    }
    return hiddenState;
  }

  @Override
  public String export(OnnxGraph graph, String input) {
    int rowCount = GATE_COUNT * hiddenSize;
    String hiddenStates =
        graph.addNode(
            "LSTM",
            List.of(
                Operation.reshape(stepCount, 1, featureCount).export(graph, input),
                graph.addConstant(inputWeights, 1, rowCount, featureCount),
                graph.addConstant(recurrentWeights, 1, rowCount, hiddenSize),
                graph.addConstant(biases, 1, 2L * rowCount)),
            OnnxGraph.createIntAttribute("hidden_size", hiddenSize));
    return graph.addNode(
        "Slice",
        List.of(
            Operation.reshape(1, (long) stepCount * hiddenSize).export(graph, hiddenStates),
            graph.addIndices((stepCount - 1L) * hiddenSize),
            graph.addIndices((long) stepCount * hiddenSize),
            graph.addIndices(1)));
  }

  @Override
  public List<NDArray> getParameters() {
    return List.of(inputWeights, recurrentWeights, biases);
  }
}
