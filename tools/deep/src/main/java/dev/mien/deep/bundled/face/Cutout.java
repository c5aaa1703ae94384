package dev.mien.deep.bundled.face;

import dev.mien.impl.math.PixelStatistics;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * A photo of an occluder without its background, stretched to a square of {@link #SIZE_PIXELS}
 * pixels.
 *
 * @param luminance each pixel's luminance, divided by the mean of the opaque area
 * @param opacity each pixel's opacity, in [0, 1]
 */
public record Cutout(float[] luminance, float[] opacity) {
  private static final int SIZE_PIXELS = 96;

  // Without an alpha channel, a pixel is skin if its red exceeds its blue by this ratio.
  private static final double MIN_SKIN_RED_RATIO = 1.18;
  private static final double SKIN_RED_RATIO_RAMP = 0.12;

  // Outside this range of opaque area, the segmentation has failed.
  private static final double MIN_OPAQUE_FRACTION = 0.1;
  private static final double MAX_SKIN_FRACTION = 0.45;

  /** Reads masks with an alpha channel, or hands on a white background, from {@code directory}. */
  public static List<Cutout> readAll(Path directory) throws IOException {
    List<Cutout> cutouts = new ArrayList<>();
    try (Stream<Path> files = Files.list(directory)) {
      for (Path file : files.sorted().toList()) {
        of(ImageIO.read(file.toFile())).ifPresent(cutouts::add);
      }
    }
    return cutouts;
  }

  /** Segments {@code image}; empty if that fails. */
  static Optional<Cutout> of(BufferedImage image) {
    boolean hasAlpha = image.getColorModel().hasAlpha();
    float[] luminance = new float[SIZE_PIXELS * SIZE_PIXELS];
    float[] opacity = new float[SIZE_PIXELS * SIZE_PIXELS];
    float weightedSum = 0;
    for (int i = 0; i < luminance.length; i++) {
      int argb =
          image.getRGB(
              i % SIZE_PIXELS * image.getWidth() / SIZE_PIXELS,
              i / SIZE_PIXELS * image.getHeight() / SIZE_PIXELS);
      double redRatio = ((argb >> 16 & 0xff) + 1.0) / ((argb & 0xff) + 1.0);
      luminance[i] = (argb >> 8 & 0xff) + 1;
      opacity[i] =
          hasAlpha
              ? (argb >>> 24) / 255f
              : (float) Math.clamp((redRatio - MIN_SKIN_RED_RATIO) / SKIN_RED_RATIO_RAMP, 0, 1);
      weightedSum += luminance[i] * opacity[i];
    }
    float opaqueFraction = PixelStatistics.mean(opacity);
    if (opaqueFraction < MIN_OPAQUE_FRACTION || (!hasAlpha && opaqueFraction > MAX_SKIN_FRACTION)) {
      return Optional.empty();
    }
    float mean = weightedSum / (opaqueFraction * luminance.length);
    for (int i = 0; i < luminance.length; i++) {
      // A white background would leave a halo at the edge.
      luminance[i] = Math.min(luminance[i] / mean, opacity[i] < 0.9 ? 1 : 3);
    }
    return Optional.of(new Cutout(luminance, opacity));
  }

  /**
   * Alpha-blends this cutout onto {@code view}, and returns its opacity at each pixel.
   *
   * @param transform maps the unit square centered on the origin to view coordinates
   * @param texture the gray level that the cutout's luminance multiplies, at each pixel of the view
   */
  float[] draw(float[] view, AffineTransform transform, float[] texture) {
    AffineTransform inverse;
    try {
      inverse = transform.createInverse();
    } catch (NoninvertibleTransformException e) {
      throw new IllegalArgumentException("transform must be invertible, but was " + transform, e);
    }
    float[] coverage = new float[view.length];
    var point = new Point2D.Float();
    for (int y = 0; y < NetworkLayout.VIEW_SIZE_PIXELS; y++) {
      for (int x = 0; x < NetworkLayout.VIEW_SIZE_PIXELS; x++) {
        point.setLocation(x + 0.5f, y + 0.5f);
        inverse.transform(point, point);
        if (Math.abs(point.x) < 0.5 && Math.abs(point.y) < 0.5) {
          int i = y * NetworkLayout.VIEW_SIZE_PIXELS + x;
          float u = (point.x + 0.5f) * SIZE_PIXELS - 0.5f;
          float v = (point.y + 0.5f) * SIZE_PIXELS - 0.5f;
          coverage[i] = Warp.interpolate(opacity, SIZE_PIXELS, u, v);
          view[i] +=
              coverage[i] * (texture[i] * Warp.interpolate(luminance, SIZE_PIXELS, u, v) - view[i]);
        }
      }
    }
    return coverage;
  }
}
