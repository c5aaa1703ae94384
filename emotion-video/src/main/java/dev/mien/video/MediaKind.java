package dev.mien.video;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Classifies a file as a photo or a video. */
public enum MediaKind {
  /** A still image. Formats that cannot be decoded are included, so that they are reported. */
  PHOTO("avif bmp heic heif hif jfif jp2 jpe jpeg jpg pbm pgm png pnm ppm tif tiff webp"),
  /** A sequence of frames. Every GIF is one. */
  VIDEO(
      "3gp avi avifs flv gif heics heifs m2ts m4v mkv mov mp4 mpeg mpg mts mxf ogv ts vob webm wmv y4m");

  @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
  private final Set<String> extensions;

  MediaKind(String extensions) {
    this.extensions = Set.of(extensions.split(" "));
  }

  /** Returns the kind for the file's extension, if it is known, without opening the file. */
  public static Optional<MediaKind> byName(Path file) {
    String extension = extension(file);
    return Arrays.stream(values()).filter(kind -> kind.extensions.contains(extension)).findFirst();
  }

  /**
   * Returns the kind of a file. HEIF and AVIF files are classified by content, since they hold
   * either a photo or a sequence. Others are classified by extension, or if that is unknown, by
   * whether they open as a video.
   */
  public static MediaKind of(Path file) {
    return classifyHeif(file)
        .or(() -> byName(file))
        .orElseGet(() -> opensAsVideo(file) ? VIDEO : PHOTO);
  }

  /** Returns what follows the last dot of a file's name, in lower case; empty without a dot. */
  public static String extension(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  private static Optional<MediaKind> classifyHeif(Path file) {
    try {
      return HeifMetadata.read(file).map(heif -> heif.isVideo() ? VIDEO : PHOTO);
    } catch (IOException _) {
      // Reading the file reports the cause.
      return Optional.empty();
    }
  }

  private static boolean opensAsVideo(Path file) {
    try {
      Video.builder().threads(1).open(file).close();
      return true;
    } catch (IOException e) {
      return false;
    }
  }
}
