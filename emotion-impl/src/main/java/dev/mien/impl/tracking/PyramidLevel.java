package dev.mien.impl.tracking;

import dev.mien.impl.detection.SearchWindow;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The tiles of one size, and their search schedule. A token bucket limits the search rate: it holds
 * enough to search every tile in a burst, and bounds the cost of a scene in constant motion.
 */
final class PyramidLevel {
  // Of the area of the smallest face: parts of a face may be as bright as what they hide.
  private static final double MIN_CHANGED_FRACTION = 0.25;

  // The last token is kept for a change this large, so that nothing delays a visitor in front.
  private static final double LARGE_CHANGED_FRACTION = 4;
  private static final int SPARE_TOKENS = 3;

  private final List<SearchWindow> tiles;
  private final double sweepSeconds;
  private final double[] searchedSeconds;
  private final double capacity;
  private double tokens;
  private double lastSweepSeconds;

  /**
   * Creates a level at time zero.
   *
   * @param sweepSeconds how often the stalest tile is searched, changed or not
   */
  PyramidLevel(List<SearchWindow> tiles, double sweepSeconds) {
    this.tiles = tiles;
    this.sweepSeconds = sweepSeconds;
    searchedSeconds = new double[tiles.size()];
    Arrays.fill(searchedSeconds, Double.NEGATIVE_INFINITY);
    capacity = tiles.size() + SPARE_TOKENS;
    tokens = capacity;
  }

  /** Counts every tile as searched at time zero. */
  PyramidLevel markSearched() {
    Arrays.fill(searchedSeconds, 0);
    return this;
  }

  boolean isTiled() {
    return tiles.size() > 1;
  }

  /** Adds the tokens that its sweep consumes in {@code seconds}. */
  void addTokens(double seconds) {
    tokens = Math.min(capacity, tokens + seconds / sweepSeconds);
  }

  /** Takes the changed tile that is most overdue, or else the next one of the sweep. */
  Optional<SearchWindow> takeWindow(BackgroundSubtractor background, double seconds) {
    if (tokens < 1) {
      return Optional.empty();
    }
    boolean isLastToken = tokens < 2;
    double minFraction = isLastToken ? LARGE_CHANGED_FRACTION : MIN_CHANGED_FRACTION;
    int oldestIndex = 0;
    int changedIndex = -1;
    double maxPriority = 0;
    for (int i = 0; i < tiles.size(); i++) {
      SearchWindow tile = tiles.get(i);
      double area = background.getChangedArea(tile.square(), searchedSeconds[i]);
      // Legs and arms change more than a face does, so the wait counts for more than the area.
      double priority = Math.sqrt(area) * Math.min(seconds - searchedSeconds[i], sweepSeconds);
      if (priority > maxPriority
          && area >= minFraction * tile.minFacePixels() * tile.minFacePixels()) {
        maxPriority = priority;
        changedIndex = i;
      }
      oldestIndex = searchedSeconds[i] < searchedSeconds[oldestIndex] ? i : oldestIndex;
    }
    // A due sweep has priority, or continuous motion would starve the other tiles.
    boolean isSweepDue = !isLastToken && seconds - lastSweepSeconds >= sweepSeconds;
    if (!isSweepDue && changedIndex < 0 && (isLastToken || searchedSeconds[oldestIndex] >= 0)) {
      return Optional.empty();
    }
    int selectedIndex = isSweepDue || changedIndex < 0 ? oldestIndex : changedIndex;
    tokens--;
    lastSweepSeconds = selectedIndex == oldestIndex ? seconds : lastSweepSeconds;
    searchedSeconds[selectedIndex] = seconds;
    return Optional.of(tiles.get(selectedIndex));
  }
}
