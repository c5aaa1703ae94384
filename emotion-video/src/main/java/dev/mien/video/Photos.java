package dev.mien.video;

import dev.mien.ImageFrame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Reads still images, including HEIC and AVIF. */
public final class Photos {
  private Photos() {}

  /**
   * Reads a HEIC or AVIF image, or any format of {@link ImageFrame#read}, and rotates it upright.
   * The format is detected from the content. Of several images in a file, this returns the primary
   * one. Transparent pixels are composited over black. Thread-safe.
   *
   * @throws IOException if the file cannot be read, is incomplete, or exceeds 100 megapixels; the
   *     message names the file and the cause
   */
  public static ImageFrame read(Path file) throws IOException {
    Optional<HeifMetadata> heif = HeifMetadata.read(file);
    return heif.isPresent() ? HeifDecoder.read(file, heif.get()) : ImageFrame.read(file);
  }
}
