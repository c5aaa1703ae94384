package dev.mien.cli;

import static org.bytedeco.opencv.global.opencv_core.setNumThreads;

import dev.mien.impl.inference.opencv.OpenCvRuntime;

/** Controls OpenCV's thread pool. */
public final class OpenCvThreads {
  private OpenCvThreads() {}

  /**
   * Makes OpenCV run on the calling thread. The setting is process-wide, so the library cannot make
   * it.
   */
  public static void disable() {
    OpenCvRuntime.load();
    setNumThreads(1);
  }
}
