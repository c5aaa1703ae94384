package dev.mien.deep.papers.networks;

import dev.mien.Emotion;
import dev.mien.deep.papers.training.Augmentation;
import dev.mien.impl.math.PixelStatistics;
import dev.mien.impl.math.Vectors;
import dev.mien.impl.model.AppearanceCropper;
import dev.mien.training.internal.augment.Augmenter;
import dev.mien.training.internal.augment.CropTransform;
import dev.mien.training.internal.measure.TrainingImage;
import java.util.List;
import java.util.Random;

/**
 * Augments web photos to resemble camera frames: weaker expressions, poor lighting and partial
 * occlusion.
 */
final class CameraAugmenter implements Augmentation.CropGenerator {
  private static final double NEUTRAL_MIX_FRACTION = 0.2;

  private final AppearanceCropper cropper = new AppearanceCropper();
  private final float[] neutralCrop = new float[AppearanceCropper.PIXEL_COUNT];
  private final List<TrainingImage> neutralFaces;
  private final Random random;
  private final Augmenter augmenter;

  CameraAugmenter(List<TrainingImage> faces, Random random) {
    this.random = random;
    augmenter = new Augmenter(random);
    neutralFaces =
        faces.stream().filter(face -> face.label().share(Emotion.NEUTRAL) >= 0.8).toList();
  }

  @Override
  public double[] generateCrop(TrainingImage face, float[] crop) {
    CropTransform cropTransform = augmenter.sampleCropTransform();
    cropTransform.extractCrop(cropper, face.image(), face.region(), crop);
    double[] target = face.label().shares();
    if (!neutralFaces.isEmpty() && random.nextDouble() < NEUTRAL_MIX_FRACTION) {
      target = mixWithNeutral(crop, target, cropTransform);
    }
    augmenter.degrade(crop);
    return target;
  }

  /**
   * Applies mixup with a neutral face, because web photos have few subtle expressions. A weak
   * expression keeps its class, so the label is mixed by the square of the image's fraction.
   */
  private double[] mixWithNeutral(float[] crop, double[] target, CropTransform cropTransform) {
    TrainingImage neutralFace = neutralFaces.get(random.nextInt(neutralFaces.size()));
    cropTransform.extractCrop(cropper, neutralFace.image(), neutralFace.region(), neutralCrop);
    double neutralFraction = random.nextDouble(0.2, 0.65);
    float mean = PixelStatistics.mean(crop);
    float deviation = PixelStatistics.standardize(crop);
    PixelStatistics.standardize(neutralCrop);
    for (int i = 0; i < crop.length; i++) {
      crop[i] =
          (float) (mean + deviation * (crop[i] + neutralFraction * (neutralCrop[i] - crop[i])));
    }
    return Vectors.interpolate(
        target, neutralFace.label().shares(), neutralFraction * neutralFraction);
  }
}
