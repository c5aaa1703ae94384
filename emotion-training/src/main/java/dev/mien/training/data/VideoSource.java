package dev.mien.training.data;

import dev.mien.ImageFrame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * Decodes the files that this module cannot: videos, and further image formats. It is called from
 * several threads concurrently.
 */
public interface VideoSource {
  /** Treats every file as a photo. */
  VideoSource NONE =
      new VideoSource() {
        @Override
        public boolean isVideo(Path file) {
          return false;
        }

        @Override
        public void play(Path file, Consumer<ImageFrame> consumer) throws IOException {
          throw new IOException(file + ": reading a video needs a VideoSource");
        }
      };

  /** Returns whether {@code file}, which need not exist, is to be decoded by {@link #play}. */
  boolean isVideo(Path file);

  /**
   * Passes each frame to {@code consumer} in order, upright and timestamped. A frame is valid only
   * during that call.
   */
  void play(Path file, Consumer<ImageFrame> consumer) throws IOException;

  /** Reads a still image. With {@code emotion-video}, {@code Photos.read} adds HEIC. */
  default ImageFrame photo(Path file) throws IOException {
    return ImageFrame.read(file);
  }
}
