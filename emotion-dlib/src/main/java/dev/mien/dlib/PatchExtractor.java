package dev.mien.dlib;

import static org.bytedeco.opencv.global.opencv_core.CV_8U;
import static org.bytedeco.opencv.global.opencv_imgproc.createCLAHE;

import dev.mien.impl.inference.opencv.OpenCvRuntime;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import dev.mien.spi.Sampler;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Size;

/**
 * Extracts rectangular patches from an image, and applies contrast-limited adaptive histogram
 * equalization (CLAHE).
 */
final class PatchExtractor {
  private static final int TILE_PIXELS = 48;
  private static final double CLAHE_CLIP_LIMIT = 2;

  private final Sampler sampler = new Sampler(TILE_PIXELS, 4);
  private final float[] tile = new float[TILE_PIXELS * TILE_PIXELS];

  /**
   * Returns an equalized patch.
   *
   * @param center as in {@link Patch}
   * @param claheGridSize the number of CLAHE tiles along each side
   */
  Patch extract(Pixels image, Region center, int width, int height, int claheGridSize) {
    Patch patch = new Patch(new byte[width * height], width, height, center);
    for (int top = 0; top < height; top += TILE_PIXELS) {
      for (int left = 0; left < width; left += TILE_PIXELS) {
        sampler.grey(
            image,
            patch.toImageRegion(left + TILE_PIXELS / 2.0, top + TILE_PIXELS / 2.0, TILE_PIXELS),
            tile);
        copyTile(patch, left, top);
      }
    }
    return OpenCvRuntime.call("equalize the histogram", () -> applyClahe(patch, claheGridSize));
  }

  private void copyTile(Patch patch, int left, int top) {
    int rows = Math.min(TILE_PIXELS, patch.height() - top);
    int columns = Math.min(TILE_PIXELS, patch.width() - left);
    for (int row = 0; row < rows; row++) {
      int start = (top + row) * patch.width() + left;
      for (int column = 0; column < columns; column++) {
        patch.gray()[start + column] = (byte) (tile[row * TILE_PIXELS + column] + 0.5f);
      }
    }
  }

  private static Patch applyClahe(Patch patch, int claheGridSize) {
    Mat image = new Mat(patch.height(), patch.width(), CV_8U);
    image.data().put(patch.gray());
    createCLAHE(CLAHE_CLIP_LIMIT, new Size(claheGridSize, claheGridSize)).apply(image, image);
    image.data().get(patch.gray());
    return patch;
  }
}
