package dev.mien.training.internal.score;

import static dev.mien.spi.FeatureHistory.STEPS_PER_SECOND;
import static java.util.stream.Collectors.toSet;

import dev.mien.EmotionRecognizer;
import dev.mien.ImageFrame;
import dev.mien.RestingFace;
import dev.mien.impl.math.Columns;
import dev.mien.training.Progress;
import dev.mien.training.data.Sample;
import dev.mien.training.internal.measure.ParallelMapper;
import dev.mien.training.internal.measure.RestClipIndex;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The resting faces for an evaluation, measured in each person's rest clips. */
public final class RestingFaces {
  private final RestClipIndex<RestingFace> restClips = new RestClipIndex<>();

  /**
   * Measures the rest clips in {@code restCandidates} of the persons who have clips in {@code
   * scored}.
   */
  RestingFaces(
      List<Sample> restCandidates,
      List<Sample> scored,
      String restLabel,
      Supplier<EmotionRecognizer> recognizers,
      Progress progress) {
    Set<Optional<String>> persons =
        scored.stream().filter(it -> it.clip().isPresent()).map(Sample::person).collect(toSet());
    List<Sample> clips =
        restCandidates.stream()
            .filter(it -> RestClipIndex.isRestClip(it, restLabel) && persons.contains(it.person()))
            .toList();
    List<Optional<RestingFace>> faces =
        ParallelMapper.map(
            "Measuring resting faces",
            clips,
            recognizers,
            EmotionRecognizer::close,
            RestingFaces::measureClip,
            progress);
    for (int i = 0; i < clips.size(); i++) {
      Sample clip = clips.get(i);
      faces.get(i).ifPresent(face -> restClips.add(clip, face));
    }
  }

  /** Returns the mean of the same person's other rest clips; empty if there are none. */
  Optional<RestingFace> findForClip(Sample clip) {
    return computeMean(restClips.findOtherClips(clip));
  }

  private static Optional<RestingFace> measureClip(EmotionRecognizer recognizer, Sample sample) {
    List<RestingFace> faces = new ArrayList<>();
    Set<Long> measuredSteps = new HashSet<>();
    try {
      // A frame is valid only during the callback, so each is measured separately.
      sample
          .clip()
          .orElseThrow()
          .frames()
          .play(frame -> {
            Duration time = frame.time().orElse(Duration.ZERO);
            if (measuredSteps.add(time.multipliedBy(STEPS_PER_SECOND).toSeconds())) {
              measureFrame(recognizer, frame).ifPresent(faces::add);
            }
          });
    } catch (IOException reportedWhenScored) {
      return Optional.empty();
    }
    return computeMean(faces);
  }

  private static Optional<RestingFace> measureFrame(
      EmotionRecognizer recognizer, ImageFrame frame) {
    try {
      return Optional.of(recognizer.measureRestingFace(List.of(frame)));
    } catch (IllegalArgumentException noReadableFace) {
      return Optional.empty();
    }
  }

  private static Optional<RestingFace> computeMean(List<RestingFace> faces) {
    double[][] features = faces.stream().map(RestingFace::features).toArray(double[][]::new);
    return faces.stream()
        .findFirst()
        .map(first ->
            RestingFace.of(
                first.featureSpace(), first.finder().orElseThrow(), Columns.mean(features)));
  }
}
