package dev.mien.impl.inference.opencv;

import dev.mien.internal.LinkFailure;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.bytedeco.javacpp.Loader;

/** Diagnoses a failure to load OpenCV's libraries, and suggests a fix. */
final class LoadFailure {
  static final String MEMORY_LIMIT_ADVICE =
      "the process is past JavaCPP's memory limits, which follow the heap's size, so raise -Xmx or"
          + " set -Dorg.bytedeco.javacpp.maxBytes=0 -Dorg.bytedeco.javacpp.maxPhysicalBytes=0";

  private static final List<String> PLATFORMS =
      List.of("linux-x86_64", "linux-arm64", "macosx-x86_64", "macosx-arm64", "windows-x86_64");
  private static final String CACHE_DIRECTORY_HINT =
      "set -Dorg.bytedeco.javacpp.cachedir to another directory";
  private static final long UNPACKED_BYTES = 150 << 20;

  private LoadFailure() {}

  static String explainFailure(Throwable failure) {
    String platform = Loader.getPlatform();
    if (isJavaCppLimit(failure)) {
      return MEMORY_LIMIT_ADVICE;
    } else if (!PLATFORMS.contains(platform)) {
      return "the platform is not supported, as dev.mien:emotion-platform has only " + PLATFORMS;
    } else if (Preset.OPENCV.findNativeLibrary(platform).isEmpty()
        || Preset.OPENBLAS.findNativeLibrary(platform).isEmpty()) {
      return "its native libraries are missing, so add the dependency dev.mien:emotion-platform";
    }
    List<String> versions = findJavaCppVersions(platform);
    if (versions.size() > 1) {
      return "the class path mixes jars of JavaCPP "
          + String.join(" and ", versions)
          + ", so give every org.bytedeco dependency the same one (dev.mien:emotion-compat is Mien"
          + " on 1.5.10)";
    }
    try {
      return explainLinkFailure(LinkFailure.of(failure), Loader.getCacheDir().getUsableSpace());
    } catch (IOException e) {
      return "neither the home nor the temporary directory can take its libraries, so "
          + CACHE_DIRECTORY_HINT;
    }
  }

  /** Interprets the linker's messages. {@code freeBytes} is the space in JavaCPP's cache. */
  static String explainLinkFailure(LinkFailure linker, long freeBytes) {
    if (linker.findMissingSymbolVersion().isPresent()) {
      return "this system lacks "
          + linker.findMissingSymbolVersion().get()
          + ". Mien needs glibc 2.35 and GLIBCXX_3.4.30; with the dependency"
          + " dev.mien:emotion-compat in place of emotion-impl, glibc 2.29 and GLIBCXX_3.4.26";
    } else if (linker.findRequiredMacOs().isPresent()) {
      return "it needs macOS "
          + linker.findRequiredMacOs().get()
          + "; the dependency dev.mien:emotion-compat, in place of emotion-impl, needs less";
    } else if (linker.isNoexec()) {
      return "its libraries are unpacked on a disk that is mounted noexec, so "
          + CACHE_DIRECTORY_HINT;
    } else if (freeBytes < UNPACKED_BYTES) {
      // JavaCPP hides a failure to unpack a library, which a dependent one then reports as missing.
      return "the disk is too full to unpack its libraries, so make room or "
          + CACHE_DIRECTORY_HINT;
    }
    return linker
        .findMissingLibrary()
        .map(name -> "it needs the library " + name + ", so install the system's package of it")
        .orElse(linker.getRootCauseMessage());
  }

  static boolean isJavaCppLimit(Throwable failure) {
    return Stream.of("maxBytes", "maxPhysicalBytes")
        .anyMatch(LinkFailure.of(failure)::containsText);
  }

  private static List<String> findJavaCppVersions(String platform) {
    // OpenBLAS is omitted, because any release of it is compatible.
    return Stream.of(Preset.JAVACPP, Preset.OPENCV)
        .flatMap(preset -> preset.findVersions(platform))
        .map(version -> version.substring(version.lastIndexOf('-') + 1))
        .distinct()
        .sorted()
        .toList();
  }
}
