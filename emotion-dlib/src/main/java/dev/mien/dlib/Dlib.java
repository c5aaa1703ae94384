package dev.mien.dlib;

import static org.bytedeco.opencv.global.opencv_core.CPU_AVX2;
import static org.bytedeco.opencv.global.opencv_core.checkHardwareSupport;

import java.nio.ByteBuffer;
import org.bytedeco.javacpp.ClassProperties;
import org.bytedeco.javacpp.LoadEnabled;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.annotation.Cast;
import org.bytedeco.javacpp.annotation.Namespace;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.StdVector;
import org.jspecify.annotations.Nullable;

/**
 * The JavaCPP preset, public only for JavaCPP's loader. Its glue code turns every C++ exception
 * into a {@link RuntimeException}. Images are grayscale and row-major, and box edges are inclusive.
 */
@Platform(include = "mien_dlib.h", link = "dlib#", compiler = "cpp14")
@Namespace("mien")
public final class Dlib implements LoadEnabled {
  /**
   * Selects the AVX2 build if the processor supports it. The other build runs wherever a JVM does.
   */
  @Override
  public void init(ClassProperties properties) {
    if (Loader.isLoadLibraries() && checkHardwareSupport(CPU_AVX2)) {
      properties.addAll("platform.extension", "-avx2");
    }
  }

  /**
   * dlib's frontal face detector: a linear SVM on histograms of oriented gradients (HOG). Not
   * thread-safe.
   */
  static final class HogDetector extends Pointer {
    HogDetector() {
      allocate();
    }

    private native void allocate();

    /**
     * Returns the left, top, right and bottom of each face, in descending order of score; null for
     * none.
     */
    @StdVector
    native int @Nullable [] detect(
        @Cast("const unsigned char*") byte[] gray, int width, int height, double minScore);
  }

  /** dlib's cascade of regression trees. Immutable. */
  static final class ShapePredictor extends Pointer {
    ShapePredictor(ByteBuffer directFile) {
      allocate(directFile, directFile.remaining());
    }

    private native void allocate(@Cast("char*") ByteBuffer file, long size);

    /** Returns the column and row of each landmark of the face in a box. */
    @StdVector
    native int[] predict(
        @Cast("const unsigned char*") byte[] gray,
        int width,
        int height,
        int left,
        int top,
        int right,
        int bottom);
  }
}
