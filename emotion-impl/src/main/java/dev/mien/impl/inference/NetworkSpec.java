package dev.mien.impl.inference;

import java.util.Arrays;
import java.util.List;

/**
 * What an engine needs to load a network.
 *
 * @param format the format of {@code file}
 * @param file the serialized network
 * @param inputShape the dimensions of its one input, batch first
 * @param outputNames the tensors to return
 */
public record NetworkSpec(Format format, byte[] file, int[] inputShape, List<String> outputNames) {
  /** A file format for networks. */
  public enum Format {
    ONNX,
    TFLITE
  }

  /** Specifies an ONNX network with one output. */
  public static NetworkSpec ofOnnx(byte[] file, String outputName, int... inputShape) {
    return new NetworkSpec(Format.ONNX, file, inputShape, List.of(outputName));
  }

  /** Specifies a TensorFlow Lite network on square RGB images. */
  public static NetworkSpec ofTflite(byte[] file, int sizePixels, String... outputNames) {
    int[] shape = {1, 3, sizePixels, sizePixels};
    return new NetworkSpec(Format.TFLITE, file, shape, List.of(outputNames));
  }

  /** Returns the number of values in the input. */
  public int inputLength() {
    return Arrays.stream(inputShape).reduce(1, Math::multiplyExact);
  }
}
