package dev.mien.impl.inference.opencv;

import static org.bytedeco.opencv.global.opencv_dnn.readNetFromONNX;
import static org.bytedeco.opencv.global.opencv_dnn.readNetFromTFLite;

import dev.mien.MienException;
import dev.mien.impl.inference.InferenceEngine;
import dev.mien.impl.inference.InferenceSession;
import dev.mien.impl.inference.NetworkSpec;
import dev.mien.internal.NativeLoader;
import java.util.concurrent.CompletableFuture;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.opencv.opencv_dnn.Net;

/** Runs networks on OpenCV's dnn module. */
public final class OpenCvEngine implements InferenceEngine {
  /** The only instance. */
  public static final InferenceEngine INSTANCE = new OpenCvEngine();

  private OpenCvEngine() {}

  @Override
  public CompletableFuture<?> startLoading() {
    return OpenCvRuntime.startLoading().exceptionally(_ -> null);
  }

  @Override
  public InferenceSession openSession(NetworkSpec network) {
    OpenCvRuntime.load();
    return NativeLoader.callOnLoaderThread(() ->
        warmUp(
            OpenCvRuntime.call(
                "load the network", () -> new OpenCvSession(importNetwork(network), network))));
  }

  /** Both importers copy the weights, so the caller's scope may free the file's bytes. */
  private static Net importNetwork(NetworkSpec network) {
    var bytes = new BytePointer(network.file());
    return switch (network.format()) {
      case ONNX -> readNetFromONNX(bytes, network.file().length);
      case TFLITE -> readNetFromTFLite(bytes, network.file().length);
    };
  }

  /**
   * OpenCV allocates the layers in the first run, which must not fall in the middle of a stream.
   */
  private static InferenceSession warmUp(InferenceSession session) {
    try {
      session.run();
      return session;
    } catch (MienException e) {
      session.close();
      throw e;
    }
  }
}
