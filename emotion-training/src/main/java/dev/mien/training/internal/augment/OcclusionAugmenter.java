package dev.mien.training.internal.augment;

import static dev.mien.impl.model.AppearanceCropper.SIZE_PIXELS;

import java.util.Random;

/**
 * Random erasing for face crops, which simulates a hand, a mask, sunglasses or the image border.
 */
final class OcclusionAugmenter {
  private final Random random;

  OcclusionAugmenter(Random random) {
    this.random = random;
  }

  void apply(float[] crop) {
    double typeDraw = random.nextDouble();
    if (typeDraw < 0.36) {
      double width = random.nextDouble(0.2, 0.55);
      double height = random.nextDouble(0.2, 0.55);
      drawOccluder(
          crop, random.nextDouble(0.1, 0.9), random.nextDouble(0.1, 0.9), width, height, 255);
    } else if (typeDraw < 0.38) {
      drawOccluder(crop, 0.5, random.nextDouble(0.8, 0.9), 0.85, 0.55, 255);
    } else if (typeDraw < 0.41) {
      drawOccluder(crop, 0.29, 0.28, 0.33, 0.2, 60);
      drawOccluder(crop, 0.71, 0.28, 0.33, 0.2, 60);
    }
    if (random.nextDouble() < 0.15) {
      replicateBorder(
          crop, random.nextInt(12), random.nextInt(8), random.nextInt(5), random.nextInt(5));
    }
  }

  /**
   * Fills a rectangle or an ellipse with a random intensity and optional noise. The center and size
   * are fractions of the crop's side.
   */
  private void drawOccluder(
      float[] crop,
      double centerX,
      double centerY,
      double width,
      double height,
      float maxIntensity) {
    boolean isEllipse = random.nextBoolean();
    float intensity = random.nextFloat(maxIntensity);
    float noiseAmplitude = random.nextDouble() < 0.3 ? random.nextFloat(maxIntensity / 2) : 0;
    for (int y = 0; y < SIZE_PIXELS; y++) {
      double distanceY = Math.abs((y + 0.5) / SIZE_PIXELS - centerY) * 2 / height;
      for (int x = 0; x < SIZE_PIXELS; x++) {
        double distanceX = Math.abs((x + 0.5) / SIZE_PIXELS - centerX) * 2 / width;
        if (isEllipse
            ? distanceX * distanceX + distanceY * distanceY < 1.2
            : Math.max(distanceX, distanceY) < 1) {
          crop[y * SIZE_PIXELS + x] = intensity + noiseAmplitude * (random.nextFloat() - 0.5f);
        }
      }
    }
  }

  /**
   * Replaces margins of the given widths in pixels by border replication, as the sampler does
   * outside an image.
   */
  private static void replicateBorder(float[] crop, int top, int bottom, int left, int right) {
    for (int y = 0; y < SIZE_PIXELS; y++) {
      int row = Math.max(top, Math.min(SIZE_PIXELS - 1 - bottom, y));
      for (int x = 0; x < SIZE_PIXELS; x++) {
        crop[y * SIZE_PIXELS + x] =
            crop[row * SIZE_PIXELS + Math.max(left, Math.min(SIZE_PIXELS - 1 - right, x))];
      }
    }
  }
}
