package dev.mien.deep.bundled.face;

import static org.bytedeco.opencv.global.opencv_core.CV_32F;
import static org.bytedeco.opencv.global.opencv_imgproc.blur;

import java.nio.FloatBuffer;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Size;

/**
 * Separates a face's shading (folds, shadows, teeth) from its illumination, by a high-pass filter
 * on log luminance. Adding another face's shading multiplies by a ratio image (Liu et al., 2001).
 */
final class Shading {
  // Keeps the noise of dark pixels from dominating the logarithm.
  static final float BLACK_OFFSET = 20;

  // The width of the low-pass filter's box, as a fraction of the plane's.
  private static final double ILLUMINATION_WIDTH_FRACTION = 0.2;

  private Shading() {}

  /** Returns the shading of a square plane of luminance from 0 to 255. */
  static float[] extract(float[] luminance) {
    float[] shading = new float[luminance.length];
    for (int i = 0; i < shading.length; i++) {
      shading[i] = (float) Math.log(luminance[i] + BLACK_OFFSET);
    }
    int width = (int) (ILLUMINATION_WIDTH_FRACTION * Math.sqrt(shading.length)) | 1;
    float[] illumination = smooth(shading, width);
    for (int i = 0; i < shading.length; i++) {
      shading[i] -= illumination[i];
    }
    return shading;
  }

  /** Returns a square {@code plane} after two box filters with an odd {@code width} in pixels. */
  static float[] smooth(float[] plane, int width) {
    int size = (int) Math.sqrt(plane.length);
    try (Mat image = new Mat(size, size, CV_32F);
        Size box = new Size(width, width)) {
      FloatBuffer values = image.createBuffer();
      values.put(0, plane);
      blur(image, image, box);
      blur(image, image, box);
      float[] smoothed = new float[plane.length];
      values.get(0, smoothed);
      return smoothed;
    }
  }
}
