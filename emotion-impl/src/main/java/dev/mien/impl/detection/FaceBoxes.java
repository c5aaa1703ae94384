package dev.mien.impl.detection;

import dev.mien.Face;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import java.util.Arrays;
import java.util.List;

/** Converts landmarks to the API's types. */
public final class FaceBoxes {
  private FaceBoxes() {}

  /** Returns the face with {@code id} whose landmarks in {@code image} are {@code shape}. */
  public static Face toFace(long id, FaceShape shape, Pixels image) {
    Face.Point[] points = new Face.Point[FaceShape.POINTS];
    Arrays.setAll(points, i -> new Face.Point(shape.x(i), shape.y(i)));
    return new Face(
        id, getBox(shape, image.width(), image.height()), List.of(points), shape.pose());
  }

  /** Returns the bounding box of the landmarks, clipped to an image of the given size. */
  static Face.Box getBox(FaceShape shape, int width, int height) {
    float left = Float.POSITIVE_INFINITY;
    float top = Float.POSITIVE_INFINITY;
    float right = Float.NEGATIVE_INFINITY;
    float bottom = Float.NEGATIVE_INFINITY;
    for (int i = 0; i < FaceShape.POINTS; i++) {
      left = Math.min(left, shape.x(i));
      top = Math.min(top, shape.y(i));
      right = Math.max(right, shape.x(i));
      bottom = Math.max(bottom, shape.y(i));
    }
    int x = Math.clamp(Math.round(left), 0, width - 1);
    int y = Math.clamp(Math.round(top), 0, height - 1);
    return new Face.Box(
        x,
        y,
        Math.clamp(Math.round(right), x + 1, width) - x,
        Math.clamp(Math.round(bottom), y + 1, height) - y);
  }
}
