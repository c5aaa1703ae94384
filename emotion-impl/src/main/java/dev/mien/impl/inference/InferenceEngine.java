package dev.mien.impl.inference;

import dev.mien.MienException;
import dev.mien.impl.inference.opencv.OpenCvEngine;
import java.util.concurrent.CompletableFuture;

/** Runs neural networks. Thread-safe. */
public interface InferenceEngine {
  /** Returns the engine that recognizers and training use. */
  static InferenceEngine getDefault() {
    return OpenCvEngine.INSTANCE;
  }

  /**
   * Starts loading the native libraries in the background. The result never completes
   * exceptionally: {@link #openSession} reports a failure.
   */
  CompletableFuture<?> startLoading();

  /**
   * Loads a network and runs it once, so that an invalid one fails here and not at the first face.
   *
   * @throws MienException if the engine or the network does not load
   */
  InferenceSession openSession(NetworkSpec network);

  /** Opens a network whose first output must have {@code expectedLength} values. */
  default InferenceSession openSession(NetworkSpec network, int expectedLength) {
    InferenceSession session = openSession(network);
    int length = session.getOutputLength(0);
    if (length != expectedLength) {
      session.close();
      throw new MienException(
          "The output of the model's network must have "
              + expectedLength
              + " values, but had "
              + length);
    }
    return session;
  }
}
