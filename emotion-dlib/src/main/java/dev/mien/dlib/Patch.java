package dev.mien.dlib;

import dev.mien.spi.Region;

/**
 * A grayscale rectangle resampled from an image, as input for dlib.
 *
 * @param gray the luma, in row-major order
 * @param width the width in patch pixels
 * @param height the height in patch pixels
 * @param center the rectangle's center in the image, with the size and angle of one patch pixel
 */
record Patch(byte[] gray, int width, int height, Region center) {
  /** Converts a square from patch coordinates to image coordinates. */
  Region toImageRegion(double x, double y, double size) {
    return center.shifted(x - width / 2.0, y - height / 2.0).scaled(size);
  }
}
