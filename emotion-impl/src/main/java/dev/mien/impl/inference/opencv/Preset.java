package dev.mien.impl.inference.opencv;

import java.io.IOException;
import java.net.URL;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bytedeco.javacpp.Loader;

/** A part of JavaCPP that Mien needs: a jar of classes, and a jar of libraries for a platform. */
enum Preset {
  JAVACPP("jnijavacpp"),
  OPENBLAS("jniopenblas"),
  OPENCV("jniopencv_core");

  private final String libraryName;

  Preset(String libraryName) {
    this.libraryName = libraryName;
  }

  /**
   * Returns the URL of one of its libraries for {@code platform}, if they are on the class path.
   */
  Optional<URL> findNativeLibrary(String platform) {
    String directory = "org/bytedeco/" + this + "/" + platform + "/";
    return Optional.ofNullable(
        Loader.class.getClassLoader().getResource(directory + System.mapLibraryName(libraryName)));
  }

  /**
   * Returns the versions of its two jars, as far as they are known. Each ends in that of JavaCPP. A
   * jar of libraries gives its version only in its name.
   */
  Stream<String> findVersions(String platform) {
    Pattern jarName = Pattern.compile(this + "-([\\d.-]+)-" + platform + "\\.jar");
    Optional<String> nativeVersion =
        findNativeLibrary(platform)
            .map(url -> jarName.matcher(url.toString()))
            .filter(Matcher::find)
            .map(found -> found.group(1));
    try {
      String classVersion = Loader.getVersion("org.bytedeco", toString(), Loader.class);
      return Stream.concat(Stream.ofNullable(classVersion), nativeVersion.stream());
    } catch (IOException e) {
      return nativeVersion.stream();
    }
  }

  /** Returns the name of its artifact. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
