package dev.mien.impl.tracking;

import dev.mien.impl.detection.FaceLimits;
import dev.mien.impl.detection.SearchWindow;
import dev.mien.impl.detection.Tiles;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Decides where to search for new faces. The frame is a pyramid of tiles, each one quick search for
 * the finder. A tile is searched when it has changed, and otherwise in a slow sweep. The searches
 * are spread over frames, the largest tiles first.
 */
final class DetectionScheduler {
  // The minimum face size is the larger of MIN_FACE_PIXELS and the longer side / MAX_FACES_ACROSS.
  private static final double MIN_FACE_PIXELS = 32;
  private static final double MAX_FACES_ACROSS = 40;
  private static final double NEAR_FACES_ACROSS = 12;
  private static final double MAX_LEVEL_RATIO = 2.5;

  private static final double FRAME_SWEEP_SECONDS = 1;
  private static final double TILE_SWEEP_SECONDS = 3;
  // A level's token refill rate, in multiples of its sweep rate. Unless someone is close to the
  // camera, the people who matter are those walking up to it.
  private static final double BUDGET_WITH_NEAR_FACE = 1.5;
  private static final double BUDGET_WITHOUT_NEAR_FACE = 4;
  private static final double TILE_BUDGET_WITHOUT_NEAR_FACE = 24;
  // A burst is one search a frame, or as many as this many frames a second would have had.
  private static final double BURST_SEARCHES_PER_SECOND = 30;
  private static final int MAX_SEARCHES_PER_FRAME = 8;
  // Keeps the search going where frames repeat their time.
  private static final double MIN_STEP_SECONDS = 1 / 240.0;

  private final BackgroundSubtractor background;
  private final PyramidLevel closeUpLevel;
  private final List<PyramidLevel> levels = new ArrayList<>();
  private final double minNearFacePixels;
  private double seconds;

  /**
   * Starts on a frame that the caller searches as a whole.
   *
   * @param reach as {@link dev.mien.spi.FaceFinder#reach}
   */
  DetectionScheduler(Pixels first, double reach, FaceLimits limits) {
    Region bounds = Region.around(first);
    minNearFacePixels = bounds.size() / NEAR_FACES_ACROSS;
    background = new BackgroundSubtractor(first, limits);
    closeUpLevel =
        new PyramidLevel(List.of(SearchWindow.forCloseUp(first)), TILE_SWEEP_SECONDS)
            .markSearched();
    SearchWindow fullFrame = new SearchWindow(bounds, bounds.size() / reach);
    levels.add(new PyramidLevel(List.of(fullFrame), FRAME_SWEEP_SECONDS).markSearched());
    levels.add(closeUpLevel);
    double finestPixels =
        Math.max(
            Math.max(MIN_FACE_PIXELS, bounds.size() / MAX_FACES_ACROSS),
            limits.getMinSearchPixels());
    double scaleRange = fullFrame.minFacePixels() / finestPixels;
    int levelCount = (int) Math.ceil(Math.log(scaleRange) / Math.log(MAX_LEVEL_RATIO));
    double maxFacePixels = fullFrame.minFacePixels();
    for (int step = 0; step < levelCount; step++) {
      double minFacePixels = maxFacePixels / Math.pow(scaleRange, 1.0 / levelCount);
      // The overlap fully contains any face that is too small for the level above.
      List<Region> tiles = Tiles.createGrid(first, bounds, reach * minFacePixels, maxFacePixels);
      levels.add(
          new PyramidLevel(
              tiles.stream()
                  .filter(limits::overlaps)
                  .map(tile -> new SearchWindow(tile, minFacePixels))
                  .toList(),
              TILE_SWEEP_SECONDS));
      maxFacePixels = minFacePixels;
    }
  }

  /** Returns the windows to search in a frame that is {@code intervalSeconds} after the last. */
  List<SearchWindow> selectWindows(Pixels frame, double intervalSeconds, List<Region> known) {
    double stepSeconds = Math.max(intervalSeconds, MIN_STEP_SECONDS);
    seconds += stepSeconds;
    background.update(frame, seconds, known);
    long maxWindowCount =
        Math.max(
            1,
            Math.min(MAX_SEARCHES_PER_FRAME, Math.round(stepSeconds * BURST_SEARCHES_PER_SECOND)));
    boolean hasNearFace = known.stream().anyMatch(face -> face.size() >= minNearFacePixels);
    List<SearchWindow> windows = new ArrayList<>();
    for (PyramidLevel level : levels) {
      level.addTokens(
          stepSeconds
              * (hasNearFace
                  ? BUDGET_WITH_NEAR_FACE
                  : level.isTiled() ? TILE_BUDGET_WITHOUT_NEAR_FACE : BUDGET_WITHOUT_NEAR_FACE));
      // A face that filled the frame would hide everyone else.
      while (windows.size() < maxWindowCount && (known.isEmpty() || !level.equals(closeUpLevel))) {
        Optional<SearchWindow> window = level.takeWindow(background, seconds);
        if (window.isEmpty()) {
          break;
        }
        windows.add(window.get());
      }
    }

    return windows;
  }
}
