package dev.mien.internal;

import dev.mien.EmotionRecognizer;
import dev.mien.ImageFrame;
import dev.mien.MienException;
import dev.mien.Wrapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The implementation behind the API, which {@code emotion-impl} provides. Thread-safe. */
public interface Engine {
  /** Implements {@link EmotionRecognizer.Builder#build}. */
  EmotionRecognizer open(Settings settings);

  /** Implements {@link ImageFrame#read}. */
  ImageFrame read(Path file) throws IOException;

  /** Implements {@link ImageFrame#decode}. */
  ImageFrame decode(byte[] encoded);

  /**
   * A builder's options.
   *
   * @param model the source of the model
   * @param wrapper the wrapper, or null for the model's default
   * @param finder the face finder's name, or null for the model's default
   * @param maxFaces the maximum number of tracked faces
   * @param faceFilter the limits on the position and size of a face
   * @param nanoClock the clock of live frames
   */
  record Settings(
      ModelSource model,
      @Nullable Wrapper wrapper,
      @Nullable String finder,
      int maxFaces,
      FaceFilter faceFilter,
      LongSupplier nanoClock) {}

  /** Where a model comes from. */
  sealed interface ModelSource {
    /** The maximum size of a model, compressed or uncompressed. */
    int MAX_BYTES = 128 << 20;

    /** Returns the error for a model that ran out of heap while it was read. */
    static MienException createHeapException(OutOfMemoryError cause) {
      return new MienException("The model is too large for the Java heap: raise -Xmx", cause);
    }

    /** The model on the class path. */
    record Bundled() implements ModelSource {}

    /**
     * A model file.
     *
     * @param path where it is
     */
    record File(Path path) implements ModelSource {}

    /**
     * A model in memory.
     *
     * @param bytes the contents of its file
     */
    record Bytes(byte[] bytes) implements ModelSource {
      /** Reads a stream to its end, or just past {@link #MAX_BYTES}. */
      public static Bytes readFrom(InputStream stream) {
        try {
          return new Bytes(stream.readNBytes(MAX_BYTES + 1));
        } catch (IOException e) {
          throw new MienException("Cannot read the model: " + e.getMessage(), e);
        } catch (OutOfMemoryError e) {
          throw createHeapException(e);
        }
      }
    }
  }
}
