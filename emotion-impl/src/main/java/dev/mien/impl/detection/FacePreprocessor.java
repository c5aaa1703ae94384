package dev.mien.impl.detection;

import dev.mien.impl.math.PixelStatistics;
import dev.mien.impl.model.InputSpec;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import dev.mien.spi.Sampler;

/** Crops the input of a face network out of an image. Not thread-safe. */
public final class FacePreprocessor {
  // Four reads a pixel are enough for a large face, unless poor light makes each one noisy.
  private static final double MIN_SCALE_FOR_SPARSE_READS = 2;
  private static final double MIN_BRIGHTNESS_FOR_SPARSE_READS = 50;

  private final InputSpec input;
  private final int sizePixels;
  // The border that shows the face's surroundings.
  private final int marginPixels;
  // The start of the gray plane, or of the green one, which approximates luminance.
  private final int luminanceOffset;
  private final Sampler sparseSampler;
  private final Sampler denseSampler;

  /** Creates a preprocessor for {@code input}. */
  public FacePreprocessor(InputSpec input) {
    this.input = input;
    sizePixels = input.sizePixels();
    marginPixels = sizePixels * 3 / 32;
    luminanceOffset = input.channels() == 1 ? 0 : sizePixels * sizePixels;
    sparseSampler = new Sampler(sizePixels, 2);
    denseSampler = new Sampler(sizePixels, 4);
  }

  /**
   * Writes the crop for the landmarks' square {@code face}, plane by plane, from 0 to 255.
   *
   * @return the face's mean brightness
   */
  public double crop(Pixels image, Region face, float[] pixels) {
    Region square = input.getCropRegion(face);
    if (square.size() > MIN_SCALE_FOR_SPARSE_READS * sizePixels) {
      sample(sparseSampler, image, square, pixels);
      double brightness = computeBrightness(pixels);
      if (brightness >= MIN_BRIGHTNESS_FOR_SPARSE_READS) {
        return brightness;
      }
    }
    sample(denseSampler, image, square, pixels);
    return computeBrightness(pixels);
  }

  /** Scales a crop in place, as the network expects it. */
  void normalize(float[] pixels) {
    switch (input.normalization()) {
      case STANDARDIZE -> PixelStatistics.standardize(pixels);
      case UNIT_RANGE -> {
        for (int i = 0; i < pixels.length; i++) {
          pixels[i] /= 255;
        }
      }
    }
  }

  /** Returns the ratio of fine to coarse vertical contrast, in which exposure cancels out. */
  double computeSharpness(float[] pixels) {
    int coarseStep = sizePixels / 16 * sizePixels;
    float fineEnergy = 0;
    float coarseEnergy = 1;
    for (int y = 2 * marginPixels; y < sizePixels - 2 * marginPixels; y++) {
      for (int x = sizePixels / 4; x < sizePixels - sizePixels / 4; x++) {
        int index = luminanceOffset + y * sizePixels + x;
        float fineDerivative =
            2 * pixels[index] - pixels[index - sizePixels] - pixels[index + sizePixels];
        float coarseDerivative =
            2 * pixels[index] - pixels[index - coarseStep] - pixels[index + coarseStep];
        fineEnergy += fineDerivative * fineDerivative;
        coarseEnergy += coarseDerivative * coarseDerivative;
      }
    }
    return fineEnergy / coarseEnergy;
  }

  private void sample(Sampler sampler, Pixels image, Region square, float[] pixels) {
    if (input.channels() == 1) {
      sampler.grey(image, square, pixels);
      return;
    }
    int[] rgb = sampler.rgb(image, square);
    for (int i = 0; i < rgb.length; i++) {
      pixels[i] = rgb[i] >> 16 & 0xff;
      pixels[rgb.length + i] = rgb[i] >> 8 & 0xff;
      pixels[2 * rgb.length + i] = rgb[i] & 0xff;
    }
  }

  private double computeBrightness(float[] pixels) {
    float sum = 0;
    for (int y = marginPixels; y < sizePixels - marginPixels; y++) {
      for (int x = marginPixels; x < sizePixels - marginPixels; x++) {
        sum += pixels[luminanceOffset + y * sizePixels + x];
      }
    }
    return sum / ((sizePixels - 2 * marginPixels) * (sizePixels - 2 * marginPixels));
  }
}
