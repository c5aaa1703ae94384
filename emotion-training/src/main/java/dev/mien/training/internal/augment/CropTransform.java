package dev.mien.training.internal.augment;

import dev.mien.impl.model.AppearanceCropper;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;

/**
 * A similarity transform of a face's crop region, with an optional flip.
 *
 * @param offsetX the rightward translation, as a fraction of the region's size
 * @param offsetY the downward translation, in the same unit
 * @param scale the factor on the region's size
 * @param rotationRadians the rotation of the region
 * @param flip whether the crop is mirrored horizontally
 */
public record CropTransform(
    double offsetX, double offsetY, double scale, double rotationRadians, boolean flip) {
  /** The identity transform, which gives the crop that {@code push} uses. */
  public static final CropTransform IDENTITY = new CropTransform(0, 0, 1, 0, false);

  /** Returns the transformed crop region of {@code face}. */
  public Region apply(Region face) {
    return face.shifted(offsetX, offsetY).scaled(scale).turned(rotationRadians);
  }

  /** Writes the pixels of the transformed region of {@code face} to {@code crop}. */
  public void extractCrop(AppearanceCropper cropper, Pixels image, Region face, float[] crop) {
    cropper.crop(image, apply(face), crop);
    if (flip) {
      AppearanceCropper.mirror(crop);
    }
  }
}
