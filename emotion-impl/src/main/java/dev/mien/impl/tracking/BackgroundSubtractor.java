package dev.mien.impl.tracking;

import dev.mien.impl.detection.FaceLimits;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import dev.mien.spi.Sampler;
import java.util.Arrays;
import java.util.List;

/**
 * Detects where the frame has changed, by background subtraction on a thumbnail. Each cell has a
 * running mean and deviation, so noise, a shaky camera or a flickering screen soon stop counting.
 */
final class BackgroundSubtractor {
  private static final int CELLS_PER_SIDE = 32;
  private static final double UPDATE_INTERVAL_SECONDS = 0.12;
  private static final float MEAN_RATE = 0.4f;
  private static final float DEVIATION_RATE = 0.1f;
  // A cell has changed if it differs from its mean by the sum of these three.
  private static final float THRESHOLD_DEVIATIONS = 4;
  private static final float THRESHOLD_GRAY_LEVELS = 2;
  private static final float THRESHOLD_MEAN_FRACTION = 0.04f;

  // A person's outline, in sizes of their face from its center.
  private static final double HEAD_TOP_OFFSET = -1.2;
  private static final double NECK_OFFSET = 0.5;
  private static final double WAIST_OFFSET = 3;
  private static final double HEAD_HALF_WIDTH = 0.9;
  private static final double SHOULDER_HALF_WIDTH = 1.8;

  private final Sampler sampler = new Sampler(CELLS_PER_SIDE, 3);
  private final float[] thumbnail = new float[CELLS_PER_SIDE * CELLS_PER_SIDE];
  private final float[] mean = new float[thumbnail.length];
  private final float[] deviation = new float[thumbnail.length];
  private final double[] changedSeconds = new double[thumbnail.length];
  private final FaceLimits limits;
  private final Region bounds;
  private final double cellSize;
  private long updateCount;
  private double lastUpdateSeconds;
  private double lastChangeSeconds = Double.NEGATIVE_INFINITY;

  /** Starts from a first frame, at time zero. */
  BackgroundSubtractor(Pixels first, FaceLimits limits) {
    this.limits = limits;
    bounds = Region.around(first);
    cellSize = bounds.size() / CELLS_PER_SIDE;
    sampler.grey(first, bounds, mean);
    Arrays.fill(changedSeconds, Double.NEGATIVE_INFINITY);
  }

  /** Records the changed cells, except on the heads and shoulders of the {@code known} faces. */
  void update(Pixels frame, double seconds, List<Region> known) {
    if (seconds - lastUpdateSeconds < UPDATE_INTERVAL_SECONDS) {
      return;
    }
    lastUpdateSeconds = seconds;
    // A cumulative average at first, so that the deviation adapts to camera shake immediately.
    float deviationRate = Math.max(DEVIATION_RATE, 1f / ++updateCount);
    sampler.grey(frame, bounds, thumbnail);
    for (int cell = 0; cell < thumbnail.length; cell++) {
      float residual = thumbnail[cell] - mean[cell];
      if (Math.abs(residual)
              > THRESHOLD_DEVIATIONS * deviation[cell]
                  + THRESHOLD_GRAY_LEVELS
                  + THRESHOLD_MEAN_FRACTION * mean[cell]
          && mayShowNewFace(cell, frame, known)) {
        changedSeconds[cell] = seconds;
        lastChangeSeconds = seconds;
      }
      mean[cell] += MEAN_RATE * residual;
      deviation[cell] += deviationRate * (Math.abs(residual) - deviation[cell]);
    }
  }

  /**
   * Returns the area, in pixels, that changed in the axis-aligned {@code window} after {@code
   * sinceSeconds}.
   */
  double getChangedArea(Region window, double sinceSeconds) {
    if (lastChangeSeconds <= sinceSeconds) {
      return 0;
    }
    double half = window.size() / 2;
    int left = getCellBoundary(window.x() - half - bounds.x());
    int right = getCellBoundary(window.x() + half - bounds.x());
    int bottom = getCellBoundary(window.y() + half - bounds.y());
    int changedCount = 0;
    for (int row = getCellBoundary(window.y() - half - bounds.y()); row < bottom; row++) {
      for (int column = left; column < right; column++) {
        changedCount += changedSeconds[row * CELLS_PER_SIDE + column] > sinceSeconds ? 1 : 0;
      }
    }
    return changedCount * cellSize * cellSize;
  }

  /** Returns the index of the cell boundary nearest to {@code offset} pixels from the center. */
  private int getCellBoundary(double offset) {
    return (int)
        Math.max(0, Math.min(CELLS_PER_SIDE, Math.round(offset / cellSize + CELLS_PER_SIDE / 2.0)));
  }

  private boolean mayShowNewFace(int cell, Pixels frame, List<Region> known) {
    int row = cell / CELLS_PER_SIDE;
    double x = bounds.x() + cellSize * (cell % CELLS_PER_SIDE + 0.5 - CELLS_PER_SIDE / 2.0);
    double y = bounds.y() + cellSize * (row + 0.5 - CELLS_PER_SIDE / 2.0);
    for (Region face : known) {
      double offsetX = Math.abs(x - face.x()) / face.size();
      double offsetY = (y - face.y()) / face.size();
      if (offsetY > HEAD_TOP_OFFSET
          && offsetY < WAIST_OFFSET
          && offsetX < (offsetY < NECK_OFFSET ? HEAD_HALF_WIDTH : SHOULDER_HALF_WIDTH)) {
        return false;
      }
    }
    return x >= 0
        && y >= 0
        && x <= frame.width()
        && y <= frame.height()
        && limits.overlaps(new Region(x, y, cellSize, 0));
  }
}
