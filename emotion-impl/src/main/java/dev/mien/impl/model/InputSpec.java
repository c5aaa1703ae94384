package dev.mien.impl.model;

import static dev.mien.impl.model.Checks.require;
import static dev.mien.impl.model.Checks.requireInRange;

import dev.mien.spi.Region;

/**
 * The image that a face network takes: a square around the landmarks, rotated upright.
 *
 * @param sizePixels its width and height
 * @param channels 1 for gray, or 3 for planes of red, green and blue
 * @param cropScale the side of the crop, in sides of the landmarks' square
 * @param cropRise how far above the center of that square the crop is centered, in its sides
 * @param normalization how pixel values from 0 to 255 are scaled
 */
public record InputSpec(
    int sizePixels, int channels, double cropScale, double cropRise, Normalization normalization) {
  /** A scaling of pixel values. */
  public enum Normalization {
    /** To mean 0 and standard deviation 1 over the whole crop. */
    STANDARDIZE,
    /** To the range from 0 to 1. */
    UNIT_RANGE
  }

  /** Checks each range. */
  public InputSpec {
    requireInRange("face.input.size", sizePixels, 32, 256);
    require(
        channels == 1 || channels == 3, "face.input.channels must be 1 or 3, but was " + channels);
    requireInRange("face.input.crop.scale", cropScale, 0.5, 4);
    requireInRange("face.input.crop.rise", cropRise, -1, 1);
  }

  /** Returns the number of values in the input. */
  public int length() {
    return channels * sizePixels * sizePixels;
  }

  /** Returns the input's own square, in its pixels. */
  public Region bounds() {
    return new Region(sizePixels / 2.0, sizePixels / 2.0, sizePixels, 0);
  }

  /** Returns the square of the image that is cropped for the landmarks' square {@code face}. */
  public Region getCropRegion(Region face) {
    return face.shifted(0, -cropRise).scaled(cropScale);
  }
}
