package dev.mien.impl.pipeline;

import static dev.mien.spi.FaceShape.POINTS;

import dev.mien.spi.FaceShape;

/**
 * The geometric features of Endršt's thesis, on landmarks normalized for translation, rotation and
 * scale. Points are chosen for the action units (AU) that make up the six expressions.
 */
final class Geometry {
  private static final int[] SELECTED_LANDMARKS = {
    17, 19, 21, 22, 24, 26, // brows: AU 1, 2, 4
    36, 37, 39, 41, 42, 44, 45, 46, // lids: AU 5, 6, 7
    30, 31, 35, // nose: AU 9
    48, 50, 52, 54, 56, 58, 62, 66, // lips: AU 12, 15, 16, 20, 23
    5, 8, 11, // jaw: AU 26
  };

  private static final int[][] DISTANCE_PAIRS = {
    {21, 39}, {22, 42}, // AU 1, inner brow raiser
    {18, 36}, {25, 45}, // AU 2, outer brow raiser
    {21, 22}, {21, 27}, {22, 27}, // AU 4, brow lowerer
    {37, 41}, {44, 46}, {38, 40}, {43, 47}, // AU 5 and 7, lid raiser and tightener
    {41, 48}, {46, 54}, // AU 6, cheek raiser
    {31, 39}, {35, 42}, {33, 51}, // AU 9, nose wrinkler
    {48, 1}, {54, 15}, // AU 12, lip corner puller
    {48, 6}, {54, 10}, // AU 15, lip corner depressor
    {57, 8}, // AU 16, lower lip depressor
    {48, 54}, // AU 20, lip stretcher
    {51, 62}, {57, 66}, // AU 23, lip tightener
    {62, 66}, {33, 8}, // AU 26, jaw drop
  };

  private static final int[][] POLYGONS = {
    {36, 37, 38, 39, 40, 41},
    {42, 43, 44, 45, 46, 47}, // eyes
    {17, 19, 21, 39, 38, 37, 36},
    {22, 24, 26, 45, 44, 43, 42}, // between brow and eye
    {21, 22, 42, 39}, // between the brows
    {36, 39, 31, 48},
    {42, 45, 54, 35}, // cheeks
    {31, 35, 54, 52, 50, 48}, // under the nose
    {48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59}, // lips
    {60, 61, 62, 63, 64, 65, 66, 67}, // open mouth
    {48, 57, 54, 10, 8, 6}, // chin
  };

  private final double[] x = new double[POINTS];
  private final double[] y = new double[POINTS];

  /**
   * Centers the points on their mean, rotates the eye line to horizontal, and scales the maximum
   * radius to 1. The thesis aligns by the root of the nose, which shifts with yaw; the eye line
   * does not.
   */
  void normalize(FaceShape shape) {
    double centerX = 0;
    double centerY = 0;
    for (int point = 0; point < POINTS; point++) {
      centerX += shape.x(point) / POINTS;
      centerY += shape.y(point) / POINTS;
    }
    double cos = Math.cos(shape.region().angle());
    double sin = Math.sin(shape.region().angle());
    double maxRadius = Double.MIN_NORMAL;
    for (int point = 0; point < POINTS; point++) {
      double dx = shape.x(point) - centerX;
      double dy = shape.y(point) - centerY;
      x[point] = dx * cos + dy * sin;
      y[point] = dy * cos - dx * sin;
      maxRadius = Math.max(maxRadius, Math.sqrt(dx * dx + dy * dy));
    }
    for (int point = 0; point < POINTS; point++) {
      x[point] /= maxRadius;
      y[point] /= maxRadius;
    }
  }

  void writeLandmarks(double[] out, int offset) {
    for (int point : SELECTED_LANDMARKS) {
      out[offset++] = x[point];
      out[offset++] = y[point];
    }
  }

  void writeDistances(double[] out, int offset) {
    for (int[] pair : DISTANCE_PAIRS) {
      double dx = x[pair[0]] - x[pair[1]];
      double dy = y[pair[0]] - y[pair[1]];
      out[offset++] = Math.sqrt(dx * dx + dy * dy);
    }
  }

  /** Writes the area of each polygon, by the shoelace formula. */
  void writeAreas(double[] out, int offset) {
    for (int[] corners : POLYGONS) {
      double twiceSignedArea = 0;
      int previous = corners[corners.length - 1];
      for (int corner : corners) {
        twiceSignedArea += x[previous] * y[corner] - x[corner] * y[previous];
        previous = corner;
      }
      out[offset++] = Math.abs(twiceSignedArea) / 2;
    }
  }
}
