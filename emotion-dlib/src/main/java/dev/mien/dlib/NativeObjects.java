package dev.mien.dlib;

import dev.mien.MienException;
import dev.mien.impl.inference.opencv.OpenCvRuntime;
import dev.mien.internal.NativeLoader;
import java.util.function.Supplier;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.Pointer;

/** Loads dlib's native library, and creates its objects. */
final class NativeObjects {
  private static final NativeLoader LIBRARY = new NativeLoader(() -> Loader.load(Dlib.class));

  private NativeObjects() {}

  /**
   * Creates an object on the loader thread, where no interrupt can abort file reads and no {@code
   * PointerScope} of the application can free it.
   */
  static <P extends Pointer> P create(Supplier<P> constructor) {
    OpenCvRuntime.load();
    LIBRARY.await(cause ->
        new MienException(
            "Cannot load dlib for "
                + Loader.getPlatform()
                + ": dev.mien:emotion-dlib needs the platform and the libdlib that it was built with",
            cause));
    try {
      return NativeLoader.callOnLoaderThread(constructor);
    } catch (MienException e) {
      throw e;
    } catch (RuntimeException | OutOfMemoryError e) {
      throw new MienException("Cannot start dlib: " + e, e);
    }
  }
}
