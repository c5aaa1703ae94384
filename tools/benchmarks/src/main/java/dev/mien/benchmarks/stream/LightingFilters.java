package dev.mien.benchmarks.stream;

import dev.mien.ImageFrame;
import dev.mien.benchmarks.render.Images;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Global color changes that a camera may apply from one frame to the next. */
final class LightingFilters {
  private static final int[] GAMMA_TABLE =
      IntStream.range(0, 256).map(level -> (int) (255 * Math.pow(level / 255.0, 0.7))).toArray();

  private LightingFilters() {}

  /** Returns an image with 5% more red and 5% less blue. */
  static BufferedImage shiftWhiteBalance(BufferedImage image) {
    BufferedImage copy = Images.copyOf(ImageFrame.of(image));
    byte[] bgr = Images.getBytes(copy);
    for (int offset = 0; offset < bgr.length; offset += 3) {
      bgr[offset] = (byte) (0.95 * (bgr[offset] & 0xff));
      bgr[offset + 2] = (byte) Math.min(255, 1.05 * (bgr[offset + 2] & 0xff));
    }
    return copy;
  }

  /** Imitates infrared, in which skin is pale: the red channel alone, with its shadows lifted. */
  static BufferedImage simulateInfrared(BufferedImage image) {
    BufferedImage copy = Images.copyOf(ImageFrame.of(image));
    byte[] bgr = Images.getBytes(copy);
    for (int offset = 0; offset < bgr.length; offset += 3) {
      Arrays.fill(bgr, offset, offset + 3, (byte) GAMMA_TABLE[bgr[offset + 2] & 0xff]);
    }
    return copy;
  }
}
