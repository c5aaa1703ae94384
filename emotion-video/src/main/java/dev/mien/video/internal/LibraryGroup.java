package dev.mien.video.internal;

import dev.mien.internal.LinkFailure;
import dev.mien.internal.NativeLoader;
import java.io.IOException;
import java.util.List;
import org.bytedeco.javacpp.Loader;

/** A group of FFmpeg's libraries that is loaded once, with advice if loading fails. */
final class LibraryGroup {
  private final String linuxPackages;
  private final NativeLoader loader;

  /**
   * Creates a group that is loaded on first use.
   *
   * @param linuxPackages the system packages to suggest if a shared library is missing
   * @param initializer runs after {@code classes} have been initialized
   */
  LibraryGroup(String linuxPackages, List<Class<?>> classes, Runnable initializer) {
    this.linuxPackages = linuxPackages;
    loader =
        new NativeLoader(() -> {
          NativeLoader.initializeClasses(classes);
          initializer.run();
        });
  }

  void load(String sourceName) throws IOException {
    loader.await(cause -> {
      String platform = Loader.getPlatform();
      String explanation = explainFailure(LinkFailure.of(cause), platform);
      return new IOException(
          "%s: cannot load FFmpeg for %s: %s".formatted(sourceName, platform, explanation), cause);
    });
  }

  private String explainFailure(LinkFailure linker, String platform) {
    if (linker.containsText("maxPhysicalBytes") || linker.containsText("maxBytes")) {
      return "the process was past JavaCPP's memory limit, so open a video at startup, raise -Xmx,"
          + " or set -Dorg.bytedeco.javacpp.maxBytes=0 -Dorg.bytedeco.javacpp.maxPhysicalBytes=0";
    } else if (Loader.class.getResource("/org/bytedeco/ffmpeg/" + platform + "/") == null
        && linker.containsText("no jniav")) {
      return "its native libraries are missing, so add the dependency dev.mien:emotion-platform";
    } else if (linker.findMissingSymbolVersion().isPresent()) {
      return "this system lacks "
          + linker.findMissingSymbolVersion().get()
          + ", so use one with glibc 2.35 or later";
    } else if (linker.findRequiredMacOs().isPresent()) {
      return "it needs macOS " + linker.findRequiredMacOs().get();
    } else if (linker.isNoexec()) {
      return "it is unpacked on a disk that is mounted noexec, so set"
          + " -Dorg.bytedeco.javacpp.cachedir to another directory";
    }
    return linker
        .findMissingLibrary()
        .map(name -> "it needs " + name + ", so install these packages: " + linuxPackages)
        .orElse(linker.getRootCauseMessage());
  }
}
