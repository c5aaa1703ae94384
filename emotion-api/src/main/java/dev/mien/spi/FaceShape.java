package dev.mien.spi;

import dev.mien.Face;

/** The standard 68 landmarks of a face, in pixels, and its head pose. Immutable. */
public final class FaceShape {
  /** The number of landmarks, ordered as in {@link Face#landmarks}. */
  public static final int POINTS = 68;

  private static final int FIRST_EYE_POINT = 36;
  private static final int POINTS_PER_EYE = 6;

  private final float[] xy;
  private final double yaw;
  private final double pitch;
  private final Region region;

  /**
   * Creates a shape from a copy of the coordinates.
   *
   * @param xy x and y of each landmark in turn
   * @param yaw in degrees, as in {@link Face.Pose}
   * @param pitch in degrees, as in {@link Face.Pose}
   * @throws IllegalArgumentException unless there are 136 coordinates
   */
  public FaceShape(float[] xy, double yaw, double pitch) {
    if (xy.length != 2 * POINTS) {
      throw new IllegalArgumentException("xy must have 136 coordinates, but had " + xy.length);
    }
    this.xy = xy.clone();
    this.yaw = yaw;
    this.pitch = pitch;
    this.region = computeBoundingSquare(computeRollRadians());
  }

  /** Returns a landmark's distance from the left of the image. */
  public float x(int point) {
    return xy[2 * point];
  }

  /** Returns a landmark's distance from the top of the image. */
  public float y(int point) {
    return xy[2 * point + 1];
  }

  /** Returns the head pose; its roll is the angle of the line through the eyes. */
  public Face.Pose pose() {
    return new Face.Pose(yaw, pitch, Math.toDegrees(region.angle()));
  }

  /** Returns the bounding square of the landmarks, aligned with the line through the eyes. */
  public Region region() {
    return region;
  }

  /** Returns this shape under the similarity transform that maps {@code from} onto {@code to}. */
  public FaceShape moved(Region from, Region to) {
    double scale = to.size() / from.size();
    double cos = scale * Math.cos(to.angle() - from.angle());
    double sin = scale * Math.sin(to.angle() - from.angle());
    float[] moved = new float[xy.length];
    for (int point = 0; point < POINTS; point++) {
      double dx = x(point) - from.x();
      double dy = y(point) - from.y();
      moved[2 * point] = (float) (to.x() + dx * cos - dy * sin);
      moved[2 * point + 1] = (float) (to.y() + dx * sin + dy * cos);
    }
    return new FaceShape(moved, yaw, pitch);
  }

  private double computeRollRadians() {
    double dx = 0;
    double dy = 0;
    for (int point = FIRST_EYE_POINT; point < FIRST_EYE_POINT + POINTS_PER_EYE; point++) {
      dx += x(point + POINTS_PER_EYE) - x(point);
      dy += y(point + POINTS_PER_EYE) - y(point);
    }
    return Math.atan2(dy, dx);
  }

  private Region computeBoundingSquare(double angle) {
    double cos = Math.cos(angle);
    double sin = Math.sin(angle);
    double left = Double.POSITIVE_INFINITY;
    double right = Double.NEGATIVE_INFINITY;
    double top = Double.POSITIVE_INFINITY;
    double bottom = Double.NEGATIVE_INFINITY;
    for (int point = 0; point < POINTS; point++) {
      double alignedX = x(point) * cos + y(point) * sin;
      double alignedY = y(point) * cos - x(point) * sin;
      left = Math.min(left, alignedX);
      right = Math.max(right, alignedX);
      top = Math.min(top, alignedY);
      bottom = Math.max(bottom, alignedY);
    }
    double alignedX = (left + right) / 2;
    double alignedY = (top + bottom) / 2;
    return new Region(
        alignedX * cos - alignedY * sin,
        alignedX * sin + alignedY * cos,
        Math.max(right - left, bottom - top),
        angle);
  }
}
