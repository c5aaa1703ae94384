package dev.mien.spi;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Resamples a rotated square of an image to a small patch, with bilinear interpolation or a box
 * filter. It reads a bounded number of pixels, so its cost does not grow with the frame. The
 * image's border is replicated.
 *
 * <p>The next call reuses the patch, so a sampler is not thread-safe.
 */
public final class Sampler {
  private static final int FRACTION_BITS = 16;
  private static final int ONE = 1 << FRACTION_BITS;
  private static final int RED_BLUE = 0xff00ff;
  private static final int GREEN = 0x00ff00;
  private static final float MIN_MEAN_GREEN = 40;
  private static final int MIN_ROW_STEP = 4;

  private final int side;
  private final int maxReads;
  private final int[] patch;
  private final int[] xs;
  private final int[] ys;
  private final int[] line;
  private final int[] rightNeighbors;
  private final int[] lowerLine;
  // Reading the index from an array lets the JIT compiler vectorize loops that use its value.
  private final int[] ramp;
  private final int[] redBlueSums;
  private final int[] greenSums;
  private final int[] upperGreens;
  private final float[] intensityTable = new float[256];

  /**
   * Creates a sampler of square patches.
   *
   * @param maxReads the maximum number of source pixels to read along each axis of a patch pixel,
   *     from 1 to 8; a higher value averages more noise when a large face is downscaled
   */
  public Sampler(int side, int maxReads) {
    if (maxReads < 1 || maxReads > 8) {
      throw new IllegalArgumentException("maxReads must be in [1, 8], but was " + maxReads);
    }
    this.side = side;
    this.maxReads = maxReads;
    patch = new int[side * side];
    xs = new int[side * maxReads];
    ys = new int[xs.length];
    line = new int[xs.length];
    rightNeighbors = new int[xs.length];
    lowerLine = new int[xs.length];
    ramp = IntStream.range(0, xs.length).toArray();
    redBlueSums = new int[xs.length];
    greenSums = new int[xs.length];
    upperGreens = new int[side];
  }

  /** Returns the patch row by row, as {@code 0xRRGGBB}. */
  public int[] rgb(Pixels image, Region region) {
    double downscaleFactor = region.size() / side;
    // If the reads would cover every source pixel twice, use them for bilinear interpolation.
    boolean interpolate = downscaleFactor <= Math.max(1, maxReads / 2.0);
    int taps =
        interpolate
            ? (int) Math.max(1, Math.round(downscaleFactor))
            : (int) Math.min(maxReads, downscaleFactor + 0.25);
    int count = side * taps;
    double stepX = Math.cos(region.angle()) * region.size() / count;
    double stepY = Math.sin(region.angle()) * region.size() / count;
    double centerIndex = (count - 1) / 2.0;
    for (int row = 0; row < count; row++) {
      double x = region.x() - centerIndex * stepX - (row - centerIndex) * stepY;
      double y = region.y() - centerIndex * stepY + (row - centerIndex) * stepX;
      if (interpolate) {
        readBilinear(
            image,
            toFixedPoint(x - 0.5),
            toFixedPoint(y - 0.5),
            toFixedPoint(stepX),
            toFixedPoint(stepY),
            count);
      } else {
        readNearest(
            image,
            toFixedPoint(x),
            toFixedPoint(y),
            toFixedPoint(stepX),
            toFixedPoint(stepY),
            count);
      }
      if (taps == 1) {
        System.arraycopy(line, 0, patch, row * side, side);
      } else if (taps == 2) {
        addPairs(row);
      } else {
        addLine(count);
        if (row % taps == taps - 1) {
          storeAverages(row / taps, taps);
        }
      }
    }
    return patch;
  }

  /** Writes the patch's luma in row-major order, in [0, 255]. */
  public void grey(Pixels image, Region region, float[] out) {
    int[] rgb = rgb(image, region);
    for (int i = 0; i < rgb.length; i++) {
      out[i] = 0.299f * (rgb[i] >> 16) + 0.587f * (rgb[i] >> 8 & 0xff) + 0.114f * (rgb[i] & 0xff);
    }
  }

  /**
   * Writes the patch as planes of red, green and blue, scaled to [{@code black}, 1]. A dark patch
   * is amplified, because networks are trained on well-lit images.
   */
  public void planes(Pixels image, Region region, float black, float[] out) {
    int[] rgb = rgb(image, region);
    float gain = Math.max(1, MIN_MEAN_GREEN / Math.max(2, computeMeanGreen(rgb)));
    for (int level = 0; level < intensityTable.length; level++) {
      intensityTable[level] = black + (1 - black) * Math.min(1, gain * level / 255);
    }
    for (int i = 0; i < rgb.length; i++) {
      out[i] = intensityTable[rgb[i] >> 16 & 0xff];
      out[rgb.length + i] = intensityTable[rgb[i] >> 8 & 0xff];
      out[2 * rgb.length + i] = intensityTable[rgb[i] & 0xff];
    }
  }

  private static float computeMeanGreen(int[] rgb) {
    int sum = 0;
    for (int color : rgb) {
      sum += color >> 8 & 0xff;
    }
    return (float) sum / rgb.length;
  }

  private void readNearest(Pixels image, long x, long y, long stepX, long stepY, int count) {
    computeIndices(x, stepX, count, image.width(), xs);
    computeIndices(y, stepY, count, image.height(), ys);
    // Each row of a large frame is in its own memory page, and a rotated patch would touch them
    // all. Sparse reads therefore snap to a power-of-two row step, which patches have in common.
    int rowStep = Integer.highestOneBit((int) Math.min(Math.abs(stepX) / ONE, image.height()));
    if (rowStep >= MIN_ROW_STEP) {
      int last = image.height() - 1;
      for (int i = 0; i < count; i++) {
        ys[i] = Math.min(last, (ys[i] + rowStep / 2) & -rowStep);
      }
    }
    image.read(xs, ys, count, line);
  }

  private void readBilinear(Pixels image, long x, long y, long stepX, long stepY, int count) {
    computeIndices(y, stepY, count, image.height(), ys);
    readBetweenColumns(image, x, stepX, count, line);
    computeIndices(y + ONE, stepY, count, image.height(), ys);
    readBetweenColumns(image, x, stepX, count, lowerLine);
    interpolateLines(line, lowerLine, (int) y, (int) stepY, count);
  }

  private void readBetweenColumns(Pixels image, long x, long stepX, int count, int[] out) {
    computeIndices(x, stepX, count, image.width(), xs);
    image.read(xs, ys, count, out);
    computeIndices(x + ONE, stepX, count, image.width(), xs);
    image.read(xs, ys, count, rightNeighbors);
    interpolateLines(out, rightNeighbors, (int) x, (int) stepX, count);
  }

  /** Writes the clamped pixel index of each fixed-point step along one axis. */
  private void computeIndices(long start, long step, int count, int extent, int[] out) {
    long end = start + step * (count - 1);
    if (Math.max(Math.abs(start), Math.abs(end)) < Integer.MAX_VALUE) {
      int position = (int) start;
      int increment = (int) step;
      for (int i = 0; i < count; i++, position += increment) {
        out[i] = position >> FRACTION_BITS;
      }
      // Only the ends of a straight line can lie outside.
      int first = 0;
      for (; first < count && (out[first] < 0 || out[first] >= extent); first++) {
        out[first] = out[first] < 0 ? 0 : extent - 1;
      }
      for (int last = count - 1; last > first && (out[last] < 0 || out[last] >= extent); last--) {
        out[last] = out[last] < 0 ? 0 : extent - 1;
      }
    } else {
      for (int i = 0; i < count; i++, start += step) {
        out[i] = Math.max(0, Math.min(extent - 1, (int) (start >> FRACTION_BITS)));
      }
    }
  }

  /**
   * Interpolates two lines by each step's fractional part; one multiplication covers red and blue.
   */
  private void interpolateLines(int[] colors, int[] others, int start, int step, int count) {
    for (int i = 0; i < count; i++) {
      int weight = (start + step * ramp[i]) >> (FRACTION_BITS - 8) & 0xff;
      int inverseWeight = 256 - weight;
      int redBlue =
          (colors[i] & RED_BLUE) * inverseWeight + (others[i] & RED_BLUE) * weight + 0x800080;
      int green = (colors[i] & GREEN) * inverseWeight + (others[i] & GREEN) * weight + 0x008000;
      colors[i] = (redBlue >>> 8 & RED_BLUE) | (green >>> 8 & GREEN);
    }
  }

  /** The common 2×2 box filter in one pass, because a row's loops are too short to vectorize. */
  private void addPairs(int row) {
    int offset = row / 2 * side;
    for (int column = 0; column < side; column++) {
      int left = line[2 * column];
      int right = line[2 * column + 1];
      int redBlue = (left & RED_BLUE) + (right & RED_BLUE);
      int green = (left & GREEN) + (right & GREEN);
      if (row % 2 == 0) {
        patch[offset + column] = redBlue;
        upperGreens[column] = green;
      } else {
        redBlue += patch[offset + column] + 0x020002;
        green += upperGreens[column] + 0x000200;
        patch[offset + column] = (redBlue >> 2 & RED_BLUE) | (green >> 2 & GREEN);
      }
    }
  }

  private void addLine(int count) {
    for (int i = 0; i < count; i++) {
      redBlueSums[i] += line[i] & RED_BLUE;
    }
    for (int i = 0; i < count; i++) {
      greenSums[i] += line[i] & GREEN;
    }
  }

  private void storeAverages(int row, int taps) {
    int weight = ONE / (taps * taps);
    for (int column = 0, offset = 0; column < side; column++) {
      int redBlue = 0;
      int green = 0;
      for (int end = offset + taps; offset < end; offset++) {
        redBlue += redBlueSums[offset];
        green += greenSums[offset];
      }
      patch[row * side + column] =
          multiplyFixedPoint(redBlue >> 16, weight) << 16
              | multiplyFixedPoint(green >> 8, weight) << 8
              | multiplyFixedPoint(redBlue & 0xffff, weight);
    }
    Arrays.fill(redBlueSums, 0);
    Arrays.fill(greenSums, 0);
  }

  private static int multiplyFixedPoint(int value, int fraction) {
    return (value * fraction + ONE / 2) >> FRACTION_BITS;
  }

  private static long toFixedPoint(double value) {
    return Math.round(value * ONE);
  }
}
