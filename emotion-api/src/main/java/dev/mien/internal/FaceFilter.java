package dev.mien.internal;

/**
 * Limits on the position and size of the faces that a recognizer reports, as fractions of the
 * upright frame.
 *
 * @param x the left edge of the region that must contain a face's center
 * @param y the top edge of the region
 * @param width the width of the region
 * @param height the height of the region
 * @param minFaceSize the minimum width of a face's box, as a fraction of the frame's width
 */
public record FaceFilter(double x, double y, double width, double height, double minFaceSize) {
  /** Accepts every face. */
  public static final FaceFilter NONE = new FaceFilter(0, 0, 1, 1, 0);

  // Fractions computed from pixels may add up to slightly over 1.
  private static final double MAX_EDGE = 1 + 1e-6;

  /**
   * Validates the limits.
   *
   * @throws IllegalArgumentException if the region is empty or extends past the frame, or {@code
   *     minFaceSize} is outside [0, 1]
   */
  public FaceFilter {
    boolean isInsideFrame = x >= 0 && y >= 0 && x + width <= MAX_EDGE && y + height <= MAX_EDGE;
    if (!(isInsideFrame && width > 0 && height > 0)) {
      throw new IllegalArgumentException(
          "region must be a non-empty rectangle within [0, 1], in fractions of the frame, but was x=%s, y=%s, width=%s, height=%s"
              .formatted(x, y, width, height));
    }
    if (!(minFaceSize >= 0 && minFaceSize <= 1)) {
      throw new IllegalArgumentException(
          "minFaceSize must be a fraction of the frame's width in [0, 1], but was " + minFaceSize);
    }
  }

  /** Returns whether a face is within the limits. Every argument is in pixels. */
  public boolean accepts(
      double centerX, double centerY, double faceWidth, int frameWidth, int frameHeight) {
    // A face that the frame cuts off counts as lying on the frame's edge.
    double relativeX = Math.clamp(centerX / frameWidth, 0, 1);
    double relativeY = Math.clamp(centerY / frameHeight, 0, 1);
    return faceWidth >= minFaceSize * frameWidth
        && relativeX >= x
        && relativeX <= x + width
        && relativeY >= y
        && relativeY <= y + height;
  }
}
