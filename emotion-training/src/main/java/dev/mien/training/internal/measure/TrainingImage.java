package dev.mien.training.internal.measure;

import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import dev.mien.spi.Sampler;
import dev.mien.training.data.Label;
import dev.mien.training.data.Sample;
import dev.mien.training.internal.augment.GrayImages;

/**
 * A labelled face for network training, small enough that a whole data set fits in memory.
 *
 * @param image the face with a margin
 * @param region the square around its landmarks
 * @param label its annotation
 * @param heldOut whether it is excluded from network training, so that calibration has unseen faces
 */
public record TrainingImage(Pixels image, Region region, Label label, boolean heldOut) {
  private static final int SIDE_PIXELS = 128;
  // The margin for translation, rotation and scale augmentation.
  private static final double CROP_SCALE = 1.8;

  /** Crops {@code photo} around {@code face}, unless the photo is no larger than a crop. */
  static TrainingImage fromPhoto(Sample sample, Pixels photo, Region face) {
    return (long) photo.width() * photo.height() <= SIDE_PIXELS * SIDE_PIXELS
        ? new TrainingImage(photo, face, sample.label(), sample.isHeldOut())
        : crop(photo, face, sample.label(), sample.isHeldOut());
  }

  /** Copies {@code face} and its margin from {@code image}. */
  static TrainingImage crop(Pixels image, Region face, Label label, boolean heldOut) {
    float[] intensities = new float[SIDE_PIXELS * SIDE_PIXELS];
    new Sampler(SIDE_PIXELS, 4).grey(image, face.scaled(CROP_SCALE), intensities);
    Pixels patch = GrayImages.toPixels(intensities, SIDE_PIXELS);
    return new TrainingImage(patch, Region.around(patch).scaled(1 / CROP_SCALE), label, heldOut);
  }
}
