package dev.mien.training.internal.augment;

import java.util.Random;

/** Photometric augmentation of a face crop: lighting, blur, sharpening and sensor noise. */
public final class PhotometricAugmenter {
  private final Random random;
  private final int sidePixels;
  private final float[] horizontalPass;

  /** Creates an augmenter for square crops that draws all its parameters from {@code random}. */
  public PhotometricAugmenter(int sidePixels, Random random) {
    this.sidePixels = sidePixels;
    this.horizontalPass = new float[sidePixels * sidePixels];
    this.random = random;
  }

  /**
   * Applies lighting, filtering and noise to {@code crop} in place, each with its own probability.
   */
  public void apply(float[] crop) {
    if (random.nextDouble() < 0.7) {
      applyLighting(crop);
    }
    double filterDraw = random.nextDouble();
    if (filterDraw < 0.15) {
      for (int passCount = 1 + random.nextInt(3); passCount > 0; passCount--) {
        applySeparableFilter(crop, random.nextFloat(0.1f, 0.3f));
      }
    } else if (filterDraw < 0.5) {
      // Sharpen: a large face gives a sharper crop than the low-resolution training images do.
      applySeparableFilter(crop, -random.nextFloat(0.05f, 0.3f));
    }
    if (random.nextDouble() < 0.2) {
      float noiseAmplitude = random.nextFloat(2, 14);
      for (int i = 0; i < crop.length; i++) {
        crop[i] += noiseAmplitude * (random.nextFloat() + random.nextFloat() - 1);
      }
    }
  }

  /** Applies a random gamma curve and a linear illumination gradient. */
  private void applyLighting(float[] crop) {
    double gamma = Math.exp(0.35 * random.nextGaussian());
    float[] gammaTable = new float[256];
    for (int level = 0; level < gammaTable.length; level++) {
      gammaTable[level] = (float) (255 * Math.pow(level / 255.0, gamma));
    }
    float gradientX = (float) (0.35 * random.nextGaussian());
    float gradientY = (float) (0.25 * random.nextGaussian());
    for (int y = 0; y < sidePixels; y++) {
      for (int x = 0; x < sidePixels; x++) {
        float gain =
            1
                + gradientX * ((float) x / sidePixels - 0.5f)
                + gradientY * ((float) y / sidePixels - 0.5f);
        int level = Math.max(0, Math.min(255, Math.round(crop[y * sidePixels + x])));
        crop[y * sidePixels + x] = Math.min(255, gammaTable[level] * Math.max(0.1f, gain));
      }
    }
  }

  /**
   * Convolves both axes with the kernel [weight, 1 - 2 weight, weight]. A positive {@code weight}
   * blurs, and a negative one sharpens.
   */
  private void applySeparableFilter(float[] crop, float weight) {
    for (int i = 0; i < crop.length; i++) {
      int x = i % sidePixels;
      float neighborSum = crop[x == 0 ? i : i - 1] + crop[x == sidePixels - 1 ? i : i + 1];
      horizontalPass[i] = crop[i] + weight * (neighborSum - 2 * crop[i]);
    }
    for (int i = 0; i < crop.length; i++) {
      float neighborSum =
          horizontalPass[i < sidePixels ? i : i - sidePixels]
              + horizontalPass[i + sidePixels >= crop.length ? i : i + sidePixels];
      crop[i] = horizontalPass[i] + weight * (neighborSum - 2 * horizontalPass[i]);
    }
  }
}
