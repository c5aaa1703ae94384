package dev.mien.impl.model;

import static dev.mien.impl.model.Checks.require;
import static dev.mien.impl.model.Checks.requirePositive;

import dev.mien.Emotion;
import dev.mien.impl.inference.NetworkSpec;
import java.util.List;

/**
 * A network from a wrapper's output to a logit for every emotion.
 *
 * @param labels the emotions that it was trained on; the other logits are ignored
 * @param inputLength the length of its input
 * @param onnx its file, with an output named {@link #OUTPUT}
 */
public record NetworkClassifier(List<String> labels, int inputLength, byte[] onnx)
    implements Classifier {
  /** The name of the network's output. */
  public static final String OUTPUT = "logits";

  /** Copies the list. */
  public NetworkClassifier {
    labels = List.copyOf(labels);
    require(
        Emotion.LABELS.containsAll(labels),
        "a network's labels must be emotions, but were " + labels);
    requirePositive("a network's input length", inputLength);
  }

  /** Returns what an engine needs to load it. */
  public NetworkSpec toNetworkSpec() {
    return NetworkSpec.ofOnnx(onnx, OUTPUT, 1, inputLength);
  }
}
