package dev.mien.impl.tracking;

import dev.mien.Face;
import dev.mien.impl.math.Vectors;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import dev.mien.spi.Sampler;

/**
 * A coarse description of a head: a histogram of oriented gradients, and the pattern of its chroma.
 * It tells whether a track still shows the same head. It is too coarse to recognize anyone, is
 * never exposed, and is dropped with its track.
 *
 * <p>Both parts are centered and scaled to unit length, so exposure and white balance cancel out.
 */
final class AppearanceDescriptor {
  /** The side of the patch that a sampler must produce. */
  static final int PATCH_SIZE = 28;

  // The patch shows the hair, and its middle 6 by 7 cells leave most of the background out.
  private static final double PATCH_SCALE = 1.31;
  private static final double PATCH_RISE = 0.24;
  private static final int CELL_SIZE = 4;
  private static final int ROW_COUNT = PATCH_SIZE / CELL_SIZE;
  private static final int COLUMN_COUNT = ROW_COUNT - 1;
  private static final int LEFT_MARGIN = CELL_SIZE / 2;
  private static final int CELL_COUNT = ROW_COUNT * COLUMN_COUNT;
  // Directions 60 degrees apart, with their signs.
  private static final int BIN_COUNT = 6;
  private static final float SIN_60 = (float) Math.sin(Math.PI / 3);
  // Each cell takes this much from either neighbor, which tolerates a small turn of the head.
  private static final float BLUR_WEIGHT = 0.21f;
  // Offsets that keep the noise of dark pixels from counting as gradient or color.
  private static final float GRAY_OFFSET = 4;
  private static final float COLOR_OFFSET = 10;
  private static final double CHROMA_WEIGHT = 0.64;
  // Chroma separates people more than gradients do; this lets gray frames use the same threshold.
  private static final double CHROMA_NORMALIZATION = 1.8;
  // The root mean square of log-chroma from which color has its full weight.
  private static final double FULL_SATURATION = 0.02;

  private static final double MAX_GRAY_SATURATION = 0.15;

  private final float[] gradients = new float[CELL_COUNT * BIN_COUNT];
  private final float[] chroma = new float[CELL_COUNT * 2];
  private final double saturation;
  private final Face.Pose pose;

  AppearanceDescriptor(Sampler sampler, Pixels frame, FaceShape face) {
    pose = face.pose();
    int[] rgb = sampler.rgb(frame, face.region().shifted(0, -PATCH_RISE).scaled(PATCH_SCALE));
    computeGradients(rgb);
    saturation = Math.min(1, computeChroma(rgb) / FULL_SATURATION);
  }

  /**
   * Returns a cosine distance: near 0 for the same head, and about 0.4 for another in a new scene.
   */
  double distanceTo(AppearanceDescriptor other) {
    // In gray or infrared only the gradients count.
    double chromaWeight = CHROMA_WEIGHT * Math.min(saturation, other.saturation);
    return (1
            - Vectors.dot(gradients, other.gradients)
            + chromaWeight * (1 - Vectors.dot(chroma, other.chroma)))
        / (1 + CHROMA_NORMALIZATION * chromaWeight);
  }

  /** Returns whether the frame had significant color. */
  boolean hasColor() {
    return saturation > MAX_GRAY_SATURATION;
  }

  /** Returns the angle between the directions that two heads face. */
  double getTurnDegrees(AppearanceDescriptor other) {
    return Math.hypot(pose.yaw() - other.pose.yaw(), pose.pitch() - other.pose.pitch());
  }

  private void computeGradients(int[] rgb) {
    float[] gray = new float[rgb.length];
    for (int i = 0; i < gray.length; i++) {
      gray[i] =
          (float)
              Math.sqrt(
                  ((rgb[i] >> 16 & 0xff) + (rgb[i] >> 8 & 0xff) + (rgb[i] & 0xff)) / 3f
                      + GRAY_OFFSET);
    }
    for (int y = 0; y < PATCH_SIZE; y++) {
      int above = Math.max(0, y - 1) * PATCH_SIZE;
      int below = Math.min(PATCH_SIZE - 1, y + 1) * PATCH_SIZE;
      for (int x = LEFT_MARGIN; x < PATCH_SIZE - LEFT_MARGIN; x++) {
        float dx = gray[y * PATCH_SIZE + x + 1] - gray[y * PATCH_SIZE + x - 1];
        float dy = gray[below + x] - gray[above + x];
        int offset = BIN_COUNT * getCellIndex(x, y);
        addProjection(offset, dx);
        addProjection(offset + 2, dx / 2 + SIN_60 * dy);
        addProjection(offset + 4, dx / 2 - SIN_60 * dy);
      }
    }
    blurGradients(1, COLUMN_COUNT);
    blurGradients(COLUMN_COUNT, ROW_COUNT);
    for (int i = 0; i < gradients.length; i++) {
      gradients[i] = (float) Math.sqrt(gradients[i]);
    }
    subtractChannelMeans(gradients, 1);
    normalize(gradients);
  }

  private void addProjection(int offset, float projection) {
    gradients[projection > 0 ? offset : offset + 1] += Math.abs(projection);
  }

  /** Blurs along the axis whose {@code length} cells are {@code stride} apart. */
  private void blurGradients(int stride, int length) {
    float[] source = gradients.clone();
    for (int i = 0; i < source.length; i++) {
      int position = i / BIN_COUNT / stride % length;
      float before = source[position == 0 ? i : i - stride * BIN_COUNT];
      float after = source[position == length - 1 ? i : i + stride * BIN_COUNT];
      gradients[i] += BLUR_WEIGHT * (before + after - 2 * source[i]);
    }
  }

  /** Fills {@link #chroma}, and returns its root mean square before it is normalized. */
  private double computeChroma(int[] rgb) {
    int[] sums = new int[3 * CELL_COUNT];
    for (int y = 0; y < PATCH_SIZE; y++) {
      for (int x = LEFT_MARGIN; x < PATCH_SIZE - LEFT_MARGIN; x++) {
        int color = rgb[y * PATCH_SIZE + x];
        int offset = 3 * getCellIndex(x, y);
        sums[offset] += color >> 16 & 0xff;
        sums[offset + 1] += color >> 8 & 0xff;
        sums[offset + 2] += color & 0xff;
      }
    }
    float offset = COLOR_OFFSET * CELL_SIZE * CELL_SIZE;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
      float green = sums[3 * cell + 1] + offset;
      chroma[2 * cell] = (float) Math.log((sums[3 * cell] + offset) / green);
      chroma[2 * cell + 1] = (float) Math.log((sums[3 * cell + 2] + offset) / green);
    }
    subtractChannelMeans(chroma, 2);
    return normalize(chroma) / Math.sqrt(chroma.length);
  }

  private static int getCellIndex(int x, int y) {
    return y / CELL_SIZE * COLUMN_COUNT + (x - LEFT_MARGIN) / CELL_SIZE;
  }

  /** Subtracts the mean of each of {@code channelCount} interleaved channels. */
  private static void subtractChannelMeans(float[] values, int channelCount) {
    float[] sums = new float[channelCount];
    for (int i = 0; i < values.length; i++) {
      sums[i % channelCount] += values[i];
    }
    for (int i = 0; i < values.length; i++) {
      values[i] -= sums[i % channelCount] * channelCount / values.length;
    }
  }

  /** Scales a vector to unit length, and returns its original length. */
  private static double normalize(float[] values) {
    float length = (float) Math.sqrt(Vectors.dot(values, values));
    for (int i = 0; i < values.length && length > 0; i++) {
      values[i] /= length;
    }
    return length;
  }
}
