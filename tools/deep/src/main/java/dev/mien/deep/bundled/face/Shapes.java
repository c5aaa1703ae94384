package dev.mien.deep.bundled.face;

import dev.mien.spi.FaceShape;
import dev.mien.spi.Region;
import java.util.Arrays;

/** Arithmetic on landmarks. */
final class Shapes {
  private Shapes() {}

  /** Returns the landmarks as interleaved x and y coordinates. */
  static double[] toCoordinates(FaceShape shape) {
    double[] coordinates = new double[2 * FaceShape.POINTS];
    Arrays.setAll(coordinates, i -> i % 2 == 0 ? shape.x(i / 2) : shape.y(i / 2));
    return coordinates;
  }

  static FaceShape fromCoordinates(double[] coordinates, double yawDegrees, double pitchDegrees) {
    float[] xy = new float[coordinates.length];
    for (int i = 0; i < xy.length; i++) {
      xy[i] = (float) coordinates[i];
    }
    return new FaceShape(xy, yawDegrees, pitchDegrees);
  }

  /** Returns the square that covers an image of {@code sizePixels} pixels. */
  static Region getBounds(int sizePixels) {
    return new Region(sizePixels / 2.0, sizePixels / 2.0, sizePixels, 0);
  }

  /** Returns the difference of two head poses in degrees, ignoring roll. */
  static double computePoseDistanceDegrees(FaceShape first, FaceShape second) {
    return Math.hypot(
        first.pose().yaw() - second.pose().yaw(), first.pose().pitch() - second.pose().pitch());
  }

  /** Returns the distance between two landmarks. */
  static double computeDistance(FaceShape shape, int first, int second) {
    return Math.hypot(shape.x(first) - shape.x(second), shape.y(first) - shape.y(second));
  }
}
