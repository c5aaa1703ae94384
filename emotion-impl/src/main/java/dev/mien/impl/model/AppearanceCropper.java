package dev.mien.impl.model;

import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import dev.mien.spi.Sampler;

/** Crops the upright, gray input of an {@link Appearance} network. */
public final class AppearanceCropper {
  /** The crop's width and height. */
  public static final int SIZE_PIXELS = Appearance.INPUT_SIZE_PIXELS;

  /** The number of its pixels. */
  public static final int PIXEL_COUNT = SIZE_PIXELS * SIZE_PIXELS;

  // A little above the brows, for the lines of the forehead.
  private static final double CROP_SCALE = 1.06;
  private static final double CROP_RISE = 0.06;

  private final Sampler sampler = new Sampler(SIZE_PIXELS, 4);

  /** Writes the crop of {@code face} in row-major order, with luma in [0, 255]. */
  public void crop(Pixels image, Region face, float[] pixels) {
    sampler.grey(image, face.shifted(0, -CROP_RISE).scaled(CROP_SCALE), pixels);
  }

  /** Flips a crop horizontally, in place. */
  public static void mirror(float[] pixels) {
    for (int row = 0; row < pixels.length; row += SIZE_PIXELS) {
      for (int left = row, right = row + SIZE_PIXELS - 1; left < right; left++, right--) {
        float leftValue = pixels[left];
        pixels[left] = pixels[right];
        pixels[right] = leftValue;
      }
    }
  }
}
