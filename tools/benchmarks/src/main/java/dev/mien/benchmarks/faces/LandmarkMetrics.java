package dev.mien.benchmarks.faces;

import dev.mien.EmotionScores;
import dev.mien.Face;
import dev.mien.spi.FaceShape;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Measures on the standard 68 landmarks. */
final class LandmarkMetrics {
  /** The first of the six points of each eye, which run clockwise from its left corner. */
  static final List<Integer> EYES = List.of(36, 42);

  private LandmarkMetrics() {}

  /** Returns Mien's landmarks in the form of the teacher's; empty if it found no face. */
  static Optional<FaceShape> toShape(EmotionScores scores) {
    return scores.face().map(LandmarkMetrics::toShape);
  }

  private static FaceShape toShape(Face face) {
    List<Face.Point> points = face.landmarks();
    float[] xy = new float[2 * points.size()];
    for (int point = 0; point < points.size(); point++) {
      xy[2 * point] = (float) points.get(point).x();
      xy[2 * point + 1] = (float) points.get(point).y();
    }
    return new FaceShape(xy, face.pose().yaw(), face.pose().pitch());
  }

  static Point2D getPoint(FaceShape shape, int point) {
    return new Point2D.Double(shape.x(point), shape.y(point));
  }

  static Point2D getMidpoint(FaceShape shape, int firstIndex, int secondIndex) {
    return new Point2D.Double(
        (shape.x(firstIndex) + shape.x(secondIndex)) / 2,
        (shape.y(firstIndex) + shape.y(secondIndex)) / 2);
  }

  static double computeOuterEyeDistance(FaceShape shape) {
    return computeDistance(shape, 36, 45);
  }

  /**
   * Returns the mean distance between corresponding points, in outer-eye distances of the truth.
   */
  static double computeNormalizedError(FaceShape shape, FaceShape truth) {
    return IntStream.range(0, FaceShape.POINTS)
            .mapToDouble(i -> getPoint(shape, i).distance(getPoint(truth, i)))
            .average()
            .orElseThrow()
        / computeOuterEyeDistance(truth);
  }

  /** Returns the eye aspect ratio: the eyes' mean height divided by their width. */
  static double computeEyeAspectRatio(FaceShape shape) {
    return EYES.stream()
        .mapToDouble(eye ->
            (computeDistance(shape, eye + 1, eye + 5) + computeDistance(shape, eye + 2, eye + 4))
                / (2 * computeDistance(shape, eye, eye + 3)))
        .average()
        .orElseThrow();
  }

  private static double computeDistance(FaceShape shape, int firstIndex, int secondIndex) {
    return getPoint(shape, firstIndex).distance(getPoint(shape, secondIndex));
  }
}
