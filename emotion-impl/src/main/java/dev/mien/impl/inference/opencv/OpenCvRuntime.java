package dev.mien.impl.inference.opencv;

import dev.mien.MienException;
import dev.mien.internal.NativeLoader;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.global.opencv_dnn;
import org.bytedeco.opencv.global.opencv_imgcodecs;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.MatVector;
import org.bytedeco.opencv.opencv_core.Range;
import org.bytedeco.opencv.opencv_core.StringVector;
import org.bytedeco.opencv.opencv_dnn.Net;

/** Loads OpenCV's native libraries, and converts their failures to {@link MienException}. */
public final class OpenCvRuntime {
  private static final NativeLoader DNN = new NativeLoader(OpenCvRuntime::loadDnnClasses);
  private static final NativeLoader CODECS =
      new NativeLoader(() -> NativeLoader.initializeClasses(List.of(opencv_imgcodecs.class)));

  private OpenCvRuntime() {}

  /**
   * Must come before any other use of OpenCV: its classes deadlock if threads race to load them.
   */
  public static void load() {
    await(DNN, "OpenCV");
  }

  /**
   * Loads the codecs too. They are separate because some hosts lack a library that they link to.
   */
  public static void loadCodecs() {
    load();
    await(CODECS, "OpenCV's image codecs");
  }

  static CompletableFuture<?> startLoading() {
    return DNN.start();
  }

  /**
   * Runs code that allocates native objects, and frees those that it has not retained. The scope
   * also keeps them out of any that the application has open, which would free them while in use.
   *
   * @param task what the code does, to follow "OpenCV cannot"
   */
  public static <T> T call(String task, Supplier<T> code) {
    load();
    try (PointerScope scope = new PointerScope()) {
      return code.get();
    } catch (RuntimeException e) {
      throw wrapFailure(task, e);
    } catch (OutOfMemoryError e) {
      if (!LoadFailure.isJavaCppLimit(e)) {
        throw e;
      }
      throw new MienException("OpenCV cannot " + task + ": " + LoadFailure.MEMORY_LIMIT_ADVICE, e);
    }
  }

  static MienException wrapFailure(String task, RuntimeException cause) {
    return new MienException(
        "OpenCV cannot " + task + ": " + String.valueOf(cause.getMessage()).strip(), cause);
  }

  private static void loadDnnClasses() {
    NarrowSearch.preloadIfCpuOnly();
    NativeLoader.initializeClasses(
        List.of(
            opencv_dnn.class,
            Net.class,
            Mat.class,
            MatVector.class,
            Range.class,
            StringVector.class,
            BytePointer.class,
            FloatPointer.class));
  }

  private static void await(NativeLoader loader, String libraryName) {
    loader.await(cause ->
        new MienException(
            "Cannot load %s for %s: %s"
                .formatted(libraryName, Loader.getPlatform(), LoadFailure.explainFailure(cause)),
            cause));
  }
}
