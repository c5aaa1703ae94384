package dev.mien.impl.detection;

import dev.mien.Face;
import dev.mien.internal.FaceFilter;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;

/**
 * Applies a recognizer's region and minimum face size to one image.
 *
 * @param filter the limits, as fractions of the image
 * @param width the image's, in pixels
 * @param height the image's, in pixels
 */
public record FaceLimits(FaceFilter filter, int width, int height) {
  // A detector's box may be this much smaller than the landmarks', and this far off, in face sizes.
  private static final double SIZE_TOLERANCE = 1.3;
  private static final double POSITION_TOLERANCE = 0.2;

  /** Returns the limits in {@code image}. */
  public static FaceLimits of(FaceFilter filter, Pixels image) {
    return new FaceLimits(filter, image.width(), image.height());
  }

  /** Returns whether a face is within the limits. */
  public boolean accepts(Observation face) {
    Face.Box box = FaceBoxes.getBox(face.shape(), width, height);
    return filter.accepts(
        box.x() + box.width() / 2.0, box.y() + box.height() / 2.0, box.width(), width, height);
  }

  /** Returns whether a detector's candidate may turn out to be within the limits. */
  public boolean mayAccept(Region candidate) {
    return candidate.size() >= getMinSearchPixels()
        && overlaps(candidate.scaled(2 * POSITION_TOLERANCE));
  }

  /** Returns whether the axis-aligned {@code square} overlaps the region. */
  public boolean overlaps(Region square) {
    double half = square.size() / 2;
    double nearestX =
        Math.clamp((filter.x() + filter.width() / 2) * width, square.x() - half, square.x() + half);
    double nearestY =
        Math.clamp(
            (filter.y() + filter.height() / 2) * height, square.y() - half, square.y() + half);
    return filter.accepts(nearestX, nearestY, width, width, height);
  }

  /** Returns the size of the smallest face that is worth searching for; 0 without a limit. */
  public double getMinSearchPixels() {
    return filter.minFaceSize() * width / SIZE_TOLERANCE;
  }
}
