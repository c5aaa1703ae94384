package dev.mien.impl.math;

/** Normalizes the exposure of a patch. */
public final class PixelStatistics {
  // Bounds the gain on the noise in a flat patch.
  private static final double MIN_VARIANCE = 0.25;

  private PixelStatistics() {}

  /** Returns the arithmetic mean. */
  public static float mean(float[] patch) {
    float sum = 0;
    for (float value : patch) {
      sum += value;
    }
    return sum / patch.length;
  }

  /**
   * Shifts and scales a patch to z-scores in place, and returns its original standard deviation.
   */
  public static float standardize(float[] patch) {
    float mean = mean(patch);
    float sumOfSquares = 0;
    for (float value : patch) {
      sumOfSquares += (value - mean) * (value - mean);
    }
    float deviation = (float) Math.sqrt(sumOfSquares / patch.length + MIN_VARIANCE);
    for (int i = 0; i < patch.length; i++) {
      patch[i] = (patch[i] - mean) / deviation;
    }
    return deviation;
  }
}
