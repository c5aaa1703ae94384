package dev.mien.training.internal.measure;

import dev.mien.impl.Plugins;
import dev.mien.impl.measurement.FaceFeatures;
import dev.mien.impl.measurement.FeatureSession;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import dev.mien.training.Progress;
import dev.mien.training.data.Sample;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The largest face in each photo, detected once and reused by several training runs.
 *
 * @param shapes the landmarks of each photo; empty if it has no face
 */
public record LandmarkCache(Map<Sample, Optional<FaceShape>> shapes) {
  /** A cache with no entries. */
  public static final LandmarkCache EMPTY = new LandmarkCache(Map.of());

  /** Runs the finder {@code finderName} on {@code photos}, on all cores. */
  public static LandmarkCache detect(List<Sample> photos, String finderName, Progress progress) {
    List<Optional<FaceShape>> detected =
        ParallelMapper.map(
            "Finding faces",
            photos,
            MeasureSettings.forGeometry(Plugins.resolveFinderName(finderName))::openSession,
            FeatureSession::close,
            (session, photo) ->
                EMPTY.findFace(photo, loadImage(photo), session).map(FaceFeatures::shape),
            progress);
    Map<Sample, Optional<FaceShape>> shapes = new HashMap<>();
    IntStream.range(0, photos.size()).forEach(i -> shapes.put(photos.get(i), detected.get(i)));
    return new LandmarkCache(shapes);
  }

  /**
   * Returns the face in {@code photo}. On a cache miss, runs the same search as a recognizer does
   * on a photo.
   */
  Optional<FaceFeatures> findFace(Sample photo, Pixels image, FeatureSession session) {
    return Optional.ofNullable(shapes.get(photo))
        .map(cached -> cached.map(shape -> session.measure(image, shape)))
        .orElseGet(() -> session.findLargestFace(image));
  }

  public static Pixels loadImage(Sample sample) {
    try {
      return sample.picture().load().pixels();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
