package dev.mien.training.internal.read;

import dev.mien.training.data.Sample.Clip;
import dev.mien.training.data.VideoSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Creates clips from directories with one image for each frame.
 *
 * @param framesPerSecond the frame rate, which image files do not record
 * @param directoriesAsClips whether the images in a directory are one clip instead of separate
 *     photos
 * @param decoder decodes each image
 */
public record FrameDirectories(
    double framesPerSecond, boolean directoriesAsClips, VideoSource decoder) {
  // Includes formats that cannot be decoded, so that they are reported instead of ignored.
  private static final Pattern IMAGE_FILE_NAME =
      Pattern.compile(
          "(?i)[^.].*\\.(avif|bmp|gif|hei[cf]|jfif|jp2|jpe|jpe?g|p[bgnp]m|png|tiff?|webp)");

  /** Returns whether {@code file} has an image extension and is not hidden. */
  static boolean isImageFile(Path file) {
    return IMAGE_FILE_NAME.matcher(FileTree.getBaseName(file)).matches();
  }

  /** Returns the image files directly in {@code directory}. */
  static List<Path> listFrames(Path directory) throws IOException {
    try (Stream<Path> listing = Files.list(directory)) {
      return listing.filter(file -> isImageFile(file) && !Files.isDirectory(file)).toList();
    }
  }

  /**
   * Returns a clip of all images in {@code directory}, which is listed only when the clip is
   * played.
   */
  Clip createClip(Path directory) {
    return new Clip(
        consumer -> createClip(directory, listFrames(directory)).frames().play(consumer), false);
  }

  /** Returns a clip of {@code frames}, in the natural order of their names. */
  Clip createClip(Path directory, List<Path> frames) {
    List<Path> ordered =
        frames.stream()
            .sorted(Comparator.comparing(FileTree::getBaseName, NaturalOrder.COMPARATOR))
            .toList();
    return new Clip(
        consumer -> {
          if (ordered.isEmpty()) {
            throw new IOException(
                directory + ": the directory contains no images to play as a clip");
          }
          for (int i = 0; i < ordered.size(); i++) {
            Duration time = Duration.ofNanos(Math.round(i * 1e9 / framesPerSecond));
            consumer.accept(decoder.photo(ordered.get(i)).at(time));
          }
        },
        false);
  }
}
