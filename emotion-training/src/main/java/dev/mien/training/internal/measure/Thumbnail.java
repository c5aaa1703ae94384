package dev.mien.training.internal.measure;

import dev.mien.impl.math.PixelStatistics;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import dev.mien.spi.Sampler;

/**
 * A standardized low-resolution face crop for near-duplicate detection, robust to resizing and
 * recompression.
 */
public final class Thumbnail {
  private static final int SIDE_PIXELS = 12;
  // Less than the error between two different photos from one recording session.
  private static final double MAX_MEAN_SQUARED_ERROR = 0.025;

  private final float[] intensities = new float[SIDE_PIXELS * SIDE_PIXELS];

  Thumbnail(Pixels image, Region face) {
    new Sampler(SIDE_PIXELS, 8).grey(image, face, intensities);
    PixelStatistics.standardize(intensities);
  }

  public boolean isDuplicateOf(Thumbnail other) {
    double remainingError = MAX_MEAN_SQUARED_ERROR * intensities.length;
    for (int i = 0; i < intensities.length && remainingError >= 0; i++) {
      double difference = intensities[i] - other.intensities[i];
      remainingError -= difference * difference;
    }
    return remainingError >= 0;
  }
}
