package dev.mien.spi;

/**
 * A square in an image, which may be rotated and may extend outside it. The center of the top left
 * pixel is at (0.5, 0.5).
 *
 * @param x the center, in pixels from the left
 * @param y the center, in pixels from the top
 * @param size the side length in pixels
 * @param angle the clockwise rotation in radians
 */
public record Region(double x, double y, double size, double angle) {
  /** Returns the smallest axis-aligned square that contains {@code image}. */
  public static Region around(Pixels image) {
    return new Region(
        image.width() / 2.0, image.height() / 2.0, Math.max(image.width(), image.height()), 0);
  }

  /** Returns this square scaled by {@code factor} about its center. */
  public Region scaled(double factor) {
    return new Region(x, y, size * factor, angle);
  }

  /** Returns this square translated along its own axes, by fractions of its size. */
  public Region shifted(double right, double down) {
    double cos = Math.cos(angle) * size;
    double sin = Math.sin(angle) * size;
    return new Region(x + right * cos - down * sin, y + right * sin + down * cos, size, angle);
  }

  /** Returns this square rotated clockwise by {@code radians} about its center. */
  public Region turned(double radians) {
    return new Region(x, y, size, angle + radians);
  }

  /** Returns the distance between the centers, divided by the size of the larger square. */
  public double distanceTo(Region other) {
    return Math.hypot(x - other.x, y - other.y) / Math.max(size, other.size);
  }
}
