package dev.mien.spi;

import java.util.List;
import java.util.Optional;

/**
 * Detects faces and locates their landmarks. It keeps no state between frames: Mien schedules
 * detection and tracks the faces. A finder is used by one thread at a time.
 */
public interface FaceFinder extends AutoCloseable {
  /** The minimum {@link #reach}; a lower value is raised to this. */
  double LEAST_REACH = 4;

  /**
   * Detects faces, and returns a square from brows to chin for each, in descending order of
   * confidence.
   *
   * @param window the axis-aligned square to search, which may extend outside {@code image}
   * @param minFacePixels the size below which faces may be missed to save time
   */
  List<Region> search(Pixels image, Region window, double minFacePixels);

  /**
   * Returns the ratio of window size to minimum face size that one fast {@link #search} supports. A
   * stream is searched in tiles of that many face widths, spread over frames, so a higher value
   * means fewer and larger searches. Photos and first frames may request smaller faces.
   */
  default double reach() {
    return 8;
  }

  /**
   * Returns the landmarks of the face in or near {@code region}; empty if there is none.
   *
   * @param region a result of {@link #search}, or {@link FaceShape#region} from an earlier frame
   */
  Optional<FaceShape> fit(Pixels image, Region region);

  /** Frees any native memory. */
  @Override
  void close();

  /** The service that offers a finder to {@link dev.mien.EmotionRecognizer.Builder#finder}. */
  interface Provider {
    /** Returns the finder's name, in lower case. */
    String name();

    /**
     * Returns a new finder.
     *
     * @throws dev.mien.MienException if something that it needs is missing
     */
    FaceFinder open();
  }
}
