package dev.mien.training.internal.augment;

import dev.mien.ImageFrame;
import dev.mien.PixelFormat;
import dev.mien.spi.Pixels;
import java.nio.ByteBuffer;

/** Converts sampled patches to 8-bit grayscale images. */
public final class GrayImages {
  private GrayImages() {}

  /** Returns a copy of a square patch, with {@code intensities} rounded and clamped to [0, 255]. */
  public static Pixels toPixels(float[] intensities, int sidePixels) {
    ByteBuffer bytes = ByteBuffer.allocate(intensities.length);
    for (float intensity : intensities) {
      bytes.put((byte) Math.max(0, Math.min(255, Math.round(intensity))));
    }
    return ImageFrame.wrap(bytes.flip(), sidePixels, sidePixels, sidePixels, PixelFormat.GRAY)
        .pixels();
  }
}
