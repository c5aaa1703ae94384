package dev.mien.impl.image;

import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;

/**
 * A horizontally flipped view of an image. Pixels and landmarks are mirrored here and nowhere else,
 * so that no later step can flip one without the other.
 *
 * @param image the original
 */
public record Mirror(Pixels image) implements Pixels {
  /** For each landmark, the one that replaces it. */
  private static final int[] MIRRORED_LANDMARKS = {
    16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, // jaw
    26, 25, 24, 23, 22, 21, 20, 19, 18, 17, // brows
    27, 28, 29, 30, 35, 34, 33, 32, 31, // nose
    45, 44, 43, 42, 47, 46, 39, 38, 37, 36, 41, 40, // eyes
    54, 53, 52, 51, 50, 49, 48, 59, 58, 57, 56, 55, // outer lips
    64, 63, 62, 61, 60, 67, 66, 65, // inner lips
  };

  /** Returns the landmarks that a face of the original has in the mirror, or the reverse. */
  public FaceShape reflect(FaceShape shape) {
    float[] xy = new float[2 * FaceShape.POINTS];
    for (int point = 0; point < FaceShape.POINTS; point++) {
      xy[2 * point] = width() - shape.x(MIRRORED_LANDMARKS[point]);
      xy[2 * point + 1] = shape.y(MIRRORED_LANDMARKS[point]);
    }
    return new FaceShape(xy, -shape.pose().yaw(), shape.pose().pitch());
  }

  @Override
  public int width() {
    return image.width();
  }

  @Override
  public int height() {
    return image.height();
  }

  @Override
  public void read(int[] xs, int[] ys, int count, int[] rgb) {
    // Flipping the positions and then back avoids allocating an array for each row.
    flipColumns(xs, count);
    image.read(xs, ys, count, rgb);
    flipColumns(xs, count);
  }

  private void flipColumns(int[] xs, int count) {
    int last = width() - 1;
    for (int i = 0; i < count; i++) {
      xs[i] = last - xs[i];
    }
  }
}
