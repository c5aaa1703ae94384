package dev.mien.deep.nn.layers;

import ai.djl.ndarray.NDArray;
import java.util.List;

/**
 * A network layer. Each type implements both its forward pass and its ONNX export, to keep them
 * consistent.
 */
public interface Layer {
  /** Returns the output for a batch. */
  NDArray forward(NDArray input, boolean training);

  /**
   * Appends this layer to {@code graph} after the value named {@code input}, and returns the name
   * of its output.
   */
  String export(OnnxGraph graph, String input);

  /** Returns the trainable parameters, in layer order. */
  default List<NDArray> getParameters() {
    return List.of();
  }

  /** Returns a layer that applies {@code layers} in order. */
  static Layer sequence(Layer... layers) {
    List<Layer> sequence = List.of(layers);
    return new Layer() {
      @Override
      public NDArray forward(NDArray input, boolean training) {
        for (Layer layer : sequence) {
          input = layer.forward(input, training);
        }
        return input;
      }

      @Override
      public String export(OnnxGraph graph, String input) {
        for (Layer layer : sequence) {
          input = layer.export(graph, input);
        }
        return input;
      }

      @Override
      public List<NDArray> getParameters() {
        return sequence.stream().flatMap(layer -> layer.getParameters().stream()).toList();
      }
    };
  }
}
