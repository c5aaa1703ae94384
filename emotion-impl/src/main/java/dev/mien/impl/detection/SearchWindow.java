package dev.mien.impl.detection;

import dev.mien.spi.Pixels;
import dev.mien.spi.Region;

/**
 * What one search covers.
 *
 * @param square the axis-aligned square to search
 * @param minFacePixels the size in pixels below which faces may be missed
 */
public record SearchWindow(Region square, double minFacePixels) {
  private static final double CLOSE_UP_SCALE = 1.7;

  /** Returns the window for a face that fills an image: detectors miss it without a margin. */
  public static SearchWindow forCloseUp(Pixels image) {
    Region bounds = Region.around(image);
    return new SearchWindow(bounds.scaled(CLOSE_UP_SCALE), bounds.size() / 3);
  }
}
