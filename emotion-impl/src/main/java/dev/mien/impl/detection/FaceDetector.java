package dev.mien.impl.detection;

import dev.mien.impl.detection.BlazeFace.Detection;
import dev.mien.spi.FaceFinder;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Searches for faces with BlazeFace, by tiles where they are small. Not thread-safe. */
public final class FaceDetector implements AutoCloseable {
  // The ratio of each detector's window size to its minimum face size.
  public static final double SHORT_RANGE_REACH = 8;
  private static final double FULL_RANGE_REACH = 16;
  // A tiled search needs full recall, so it uses a lower ratio.
  private static final double TILE_REACH = 11;

  private static final double TILE_OVERLAP_FRACTION = 0.2;
  private static final double PYRAMID_SCALE_FACTOR = 3;
  private static final double DUPLICATE_DISTANCE = 0.4;

  private final BlazeFace shortRange = BlazeFace.openShortRange();
  private final BlazeFace fullRange = BlazeFace.openFullRange();

  /** Returns the candidates in a window, as {@link FaceFinder#search} does. */
  public List<Region> search(Pixels image, Region window, double minFacePixels) {
    boolean usesShortRange = window.size() <= SHORT_RANGE_REACH * minFacePixels;
    List<Detection> detections = (usesShortRange ? shortRange : fullRange).detect(image, window);
    // Each level's overlap fully contains any face that is too small for the level above.
    for (double tilePixels = TILE_REACH * minFacePixels;
        tilePixels * FULL_RANGE_REACH / TILE_REACH < window.size();
        tilePixels *= PYRAMID_SCALE_FACTOR) {
      for (Region square :
          Tiles.createGrid(image, window, tilePixels, TILE_OVERLAP_FRACTION * tilePixels)) {
        detections.addAll(fullRange.detect(image, square));
      }
    }
    return suppressNonMaxima(detections);
  }

  /** Greedy non-maximum suppression, by the distance between centers. */
  private static List<Region> suppressNonMaxima(List<Detection> detections) {
    detections.sort(Comparator.comparingDouble(Detection::logit).reversed());
    List<Region> faces = new ArrayList<>();
    for (Detection detection : detections) {
      Region face = detection.region();
      if (face.size() > 0
          && faces.stream().allMatch(kept -> kept.distanceTo(face) > DUPLICATE_DISTANCE)) {
        faces.add(face);
      }
    }
    return faces;
  }

  @Override
  public void close() {
    shortRange.close();
    fullRange.close();
  }
}
