package dev.mien.impl.model;

import dev.mien.impl.inference.NetworkSpec;

/**
 * A network from a standardized gray crop of a face to a vector.
 *
 * @param onnx its file, with an output named {@link #OUTPUT}
 * @param length the length of the vector
 */
public record Appearance(byte[] onnx, int length) {
  /** The name of the network's output. */
  public static final String OUTPUT = "appearance";

  /** The width and height of its input. */
  public static final int INPUT_SIZE_PIXELS = 48;

  /** Stands for the network of a model that has none besides the face network. */
  public static final Appearance NONE = new Appearance(new byte[0], 0);

  /** Returns what an engine needs to load it. */
  public NetworkSpec toNetworkSpec() {
    return NetworkSpec.ofOnnx(onnx, OUTPUT, 1, 1, INPUT_SIZE_PIXELS, INPUT_SIZE_PIXELS);
  }
}
