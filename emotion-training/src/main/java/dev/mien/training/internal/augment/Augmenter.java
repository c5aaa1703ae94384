package dev.mien.training.internal.augment;

import dev.mien.impl.model.AppearanceCropper;
import java.util.Random;

/** Random geometric, occlusion and photometric augmentation of face crops. Not thread-safe. */
public final class Augmenter {

  private final Random random;
  private final PhotometricAugmenter photometric;
  private final OcclusionAugmenter occluder;

  /** Creates an augmenter that draws all its parameters from {@code random}. */
  public Augmenter(Random random) {
    this.random = random;
    this.photometric = new PhotometricAugmenter(AppearanceCropper.SIZE_PIXELS, random);
    this.occluder = new OcclusionAugmenter(random);
  }

  /** Samples a translation, scale, rotation and horizontal flip. */
  public CropTransform sampleCropTransform() {
    return new CropTransform(
        0.035 * random.nextGaussian(),
        0.035 * random.nextGaussian(),
        Math.exp(0.06 * random.nextGaussian()),
        0.1 * random.nextGaussian(),
        random.nextBoolean());
  }

  /** Applies random occlusion to {@code crop}, in place. */
  public void occlude(float[] crop) {
    occluder.apply(crop);
  }

  /** Applies random occlusion and then photometric augmentation to {@code crop}, in place. */
  public void degrade(float[] crop) {
    occluder.apply(crop);
    photometric.apply(crop);
  }
}
