package dev.mien.deep.papers;

import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.NDScope;
import ai.djl.ndarray.types.Shape;
import dev.mien.Emotion;
import dev.mien.deep.nn.layers.Layer;
import dev.mien.deep.nn.layers.OnnxGraph;
import dev.mien.deep.nn.layers.Operation;
import dev.mien.deep.nn.optim.Batches;
import dev.mien.impl.model.Appearance;
import dev.mien.impl.model.Classifier;
import dev.mien.impl.model.NetworkClassifier;
import dev.mien.training.internal.fit.TemperatureScaling;
import java.util.List;
import java.util.stream.IntStream;

/** A trained PyTorch network, which owns its native memory until it is closed. */
final class TrainedNetwork implements AutoCloseable {
  private final NDManager manager;
  private final Layer layers;
  private final Shape inputShape;
  private final String description;

  TrainedNetwork(NDManager manager, Layer layers, Shape inputShape, String description) {
    this.manager = manager;
    this.layers = layers;
    this.inputShape = inputShape;
    this.description = description;
  }

  /** Returns the description for a model's provenance. */
  String getDescription() {
    return description;
  }

  double[] run(float[] values) {
    try (NDScope scope = new NDScope()) {
      float[] output =
          layers.forward(manager.create(values, getSingleBatchShape()), false).toFloatArray();
      return IntStream.range(0, output.length).mapToDouble(i -> output[i]).toArray();
    }
  }

  double[] run(double[] values) {
    float[] floats = new float[values.length];
    IntStream.range(0, values.length).forEach(i -> floats[i] = (float) values[i]);
    return run(floats);
  }

  /** Exports this network as an appearance network, whose input is a face crop. */
  Appearance exportAppearance() {
    int length = run(new float[(int) inputShape.size()]).length;
    return new Appearance(
        OnnxGraph.export(layers, getSingleBatchShape(), Appearance.OUTPUT, length), length);
  }

  /** Exports this network as a classifier, with its logits multiplied by {@code logitScale}. */
  Classifier exportClassifier(List<String> emotions, double logitScale) {
    return exportClassifier(
        Layer.sequence(layers, Operation.times(logitScale)), (int) inputShape.size(), emotions);
  }

  static Classifier exportClassifier(Layer layers, int inputLength, List<String> emotions) {
    byte[] onnx =
        OnnxGraph.export(
            layers, new Shape(1, inputLength), NetworkClassifier.OUTPUT, Batches.CLASS_COUNT);
    return new NetworkClassifier(emotions, inputLength, onnx);
  }

  /** Returns the scale of {@code logits} that temperature scaling fits to {@code trueLabels}. */
  static double fitLogitScale(
      List<double[]> logits, List<String> trueLabels, List<String> emotions) {
    return TemperatureScaling.fitScale(
        logits.stream()
            .map(row ->
                emotions.stream().mapToDouble(it -> row[Emotion.LABELS.indexOf(it)]).toArray())
            .toArray(double[][]::new),
        trueLabels.stream().mapToInt(emotions::indexOf).toArray());
  }

  private Shape getSingleBatchShape() {
    return new Shape(1).addAll(inputShape);
  }

  @Override
  public void close() {
    manager.close();
  }
}
