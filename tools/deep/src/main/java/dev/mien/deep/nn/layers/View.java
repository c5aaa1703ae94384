package dev.mien.deep.nn.layers;

import dev.mien.impl.math.Vectors;
import dev.mien.impl.model.AppearanceCropper;
import java.util.Arrays;

/**
 * A rectangle of the face crop, resampled to a square and optionally mirrored or partly masked.
 *
 * @param horizontal the horizontal extent
 * @param vertical the vertical extent
 */
public record View(Span horizontal, Span vertical) {
  /** The whole crop. */
  public static final View WHOLE = new View(Span.ALL, Span.ALL);

  /**
   * The extent of a view along one axis, in fractions of the crop's size.
   *
   * @param start the position of the first pixel's outer edge; greater than {@code end} for a
   *     mirror image
   * @param end the position of the last pixel's outer edge
   * @param visibleFrom positions below this are masked with 0
   * @param visibleTo positions above this are masked with 0
   */
  public record Span(double start, double end, double visibleFrom, double visibleTo) {
    /** The whole axis. */
    public static final Span ALL = crop(0, 1);

    /** Returns the range from {@code start} to {@code end}, scaled to fill the view. */
    public static Span crop(double start, double end) {
      return new Span(start, end, 0, 1);
    }

    /** Returns the whole axis, masked outside the range from {@code from} to {@code to}. */
    public static Span maskOutside(double from, double to) {
      return new Span(0, 1, from, to);
    }

    /**
     * Returns the resampling weight of each crop pixel for the view's pixel at {@code pixelIndex}.
     */
    double[] computeTaps(int pixelIndex, int sizePixels) {
      double center = start + (end - start) * (pixelIndex + 0.5) / sizePixels;
      double[] taps = new double[AppearanceCropper.SIZE_PIXELS];
      if (center >= visibleFrom && center <= visibleTo) {
        // A triangle filter whose radius is the larger of the two pixel sizes, for antialiasing.
        double radius = Math.max(1.0 / taps.length, Math.abs(end - start) / sizePixels);
        Arrays.setAll(
            taps, i -> Math.max(0, 1 - Math.abs((i + 0.5) / taps.length - center) / radius));
        Vectors.normalize(taps);
      }
      return taps;
    }
  }
}
