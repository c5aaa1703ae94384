package dev.mien.impl.inference.opencv;

import org.bytedeco.javacpp.ClassProperties;
import org.bytedeco.javacpp.LoadEnabled;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.annotation.Properties;
import org.bytedeco.opencv.presets.opencv_dnn;

/**
 * Reduces startup time. JavaCPP looks for each of OpenCV's libraries, and for two dozen of CUDA's
 * in case a GPU build is there, under some fifty names all over the class path, and caches the
 * results. When the class path has only the CPU build, this preset loads them first, from the one
 * directory where they can be. That fills JavaCPP's cache with the same results, and changes no
 * setting. The class is public only for JavaCPP to create.
 */
@Properties(inherit = opencv_dnn.class)
public final class NarrowSearch implements LoadEnabled {
  static void preloadIfCpuOnly() {
    String platform = Loader.getPlatform();
    ClassLoader loader = NarrowSearch.class.getClassLoader();
    if (loader.equals(Loader.class.getClassLoader())
        && loader.getResource("org/bytedeco/cuda/presets/cudart.class") == null
        && Preset.OPENCV.findNativeLibrary(platform).isPresent()
        && Preset.OPENCV.findNativeLibrary(platform + "-gpu").isEmpty()) {
      Loader.load(NarrowSearch.class);
    }
  }

  @Override
  public void init(ClassProperties search) {
    // These are loaded first, each by the full search. OpenBLAS keeps it, as users can swap that.
    search.get("global").removeIf(name -> name.startsWith("org.bytedeco.opencv."));
    search.get("platform.extension").clear();
    search.get("platform.preloadresource").clear();
    // A directory named from the root is tried once; any other, in every package up to the root.
    search.setProperty("platform", "/org/bytedeco/opencv/" + Loader.getPlatform());
    search.setProperty("platform.library", "#none#");
  }
}
