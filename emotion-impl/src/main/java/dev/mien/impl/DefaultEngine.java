package dev.mien.impl;

import dev.mien.EmotionRecognizer;
import dev.mien.ImageFrame;
import dev.mien.impl.image.ImageDecoder;
import dev.mien.impl.inference.InferenceEngine;
import dev.mien.impl.inference.SharedReference;
import dev.mien.impl.model.Model;
import dev.mien.internal.Engine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/** The service that the API loads. */
public final class DefaultEngine implements Engine {
  @Override
  public EmotionRecognizer open(Settings settings) {
    SharedReference<Model> model = acquireModel(settings.model());
    try {
      ImageDecoder.prepare();
      return new Recognizer(model, settings);
    } catch (RuntimeException e) {
      model.close();
      throw e;
    }
  }

  @Override
  public ImageFrame read(Path file) throws IOException {
    return ImageDecoder.read(file);
  }

  @Override
  public ImageFrame decode(byte[] encoded) {
    return ImageDecoder.decode(encoded);
  }

  /** Reads the model while the native libraries load. */
  private static SharedReference<Model> acquireModel(ModelSource source) {
    CompletableFuture<?> loading = InferenceEngine.getDefault().startLoading();
    try {
      return ModelCache.acquireModel(source);
    } finally {
      // A JVM that exits in the middle of loading a library can crash.
      loading.join();
    }
  }
}
