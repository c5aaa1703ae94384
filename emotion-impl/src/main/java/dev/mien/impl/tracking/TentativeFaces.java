package dev.mien.impl.tracking;

import dev.mien.impl.detection.FaceSearch;
import dev.mien.impl.detection.Observation;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Detections that the face network did not confirm, as happens with a small face in a noisy frame.
 * Each is fitted again for a moment, which costs far less than running the detector on it again.
 */
final class TentativeFaces {
  // A larger face is confirmed at once, or is no face.
  private static final double MAX_FACE_PIXELS = 64;
  // Behind someone this many times as large, a doubtful face is not worth the time.
  private static final double MAX_FOREGROUND_RATIO = 2;
  // Since the last fit that was at least probable, and since the detection.
  private static final double MISS_TIMEOUT_SECONDS = 1;
  private static final double MAX_AGE_SECONDS = 3;
  private static final int MAX_COUNT = 4;

  private record Entry(Region region, double detectedSeconds, double probableSeconds) {}

  private final List<Entry> entries = new ArrayList<>();

  void add(Region region, double seconds) {
    entries.removeIf(entry -> entry.region().distanceTo(region) < TrackAssociator.OVERLAP_DISTANCE);
    if (region.size() <= MAX_FACE_PIXELS && entries.size() < MAX_COUNT) {
      entries.add(new Entry(region, seconds, seconds));
    }
  }

  /** Fits each face again, and returns those that have become confident. */
  List<Observation> refit(FaceSearch weakSearch, Pixels frame, double seconds, List<Region> known) {
    entries.removeIf(entry ->
        seconds - entry.probableSeconds() > MISS_TIMEOUT_SECONDS
            || seconds - entry.detectedSeconds() > MAX_AGE_SECONDS
            || known.stream()
                .anyMatch(face ->
                    face.distanceTo(entry.region()) <= TrackAssociator.OVERLAP_DISTANCE
                        || face.size() > MAX_FOREGROUND_RATIO * entry.region().size()));
    List<Observation> confirmed = new ArrayList<>();
    entries.replaceAll(entry -> {
      Optional<Observation> face = weakSearch.fitFace(frame, entry.region());
      face.filter(Observation::isConfident).ifPresent(confirmed::add);
      return face.map(it -> new Entry(it.region(), entry.detectedSeconds(), seconds)).orElse(entry);
    });
    return confirmed;
  }
}
