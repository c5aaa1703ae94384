package dev.mien.training.internal.score;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.Face;
import dev.mien.RestingFace;
import dev.mien.Status;
import dev.mien.training.data.Sample.Clip;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Temporal pooling of a clip's scores, independent of its label: the mean over the most expressive
 * window of half a second or four frames, whichever is longer. The mean over the whole clip would
 * classify every brief expression as neutral.
 */
public final class ClipPooling {
  private static final Duration WINDOW = Duration.ofMillis(500);
  // At a low frame rate, half a second is one or two frames, and one syllable would dominate.
  private static final int MIN_WINDOW_FRAMES = 4;

  private ClipPooling() {}

  /**
   * Pushes {@code clip} as a new stream, and sets {@code restingFace} on each main face when its id
   * first appears.
   */
  static EmotionScores scoreClip(
      Clip clip, EmotionRecognizer recognizer, String restLabel, Optional<RestingFace> restingFace)
      throws IOException {
    recognizer.reset();
    List<EmotionScores> frameScores = new ArrayList<>();
    Set<Long> seenFaceIds = new HashSet<>();
    clip.frames()
        .play(frame -> {
          EmotionScores scores = recognizer.push(frame);
          frameScores.add(scores);
          Optional<Long> id = scores.face().map(Face::id);
          if (restingFace.isPresent() && id.isPresent() && seenFaceIds.add(id.get())) {
            recognizer.setRestingFace(id.get(), restingFace.get());
          }
        });
    return poolPeakWindow(frameScores, restLabel);
  }

  /** Returns the mean of {@code frameScores} over their most expressive window. */
  public static EmotionScores poolPeakWindow(List<EmotionScores> frameScores, String restLabel) {
    List<EmotionScores> validScores =
        frameScores.stream().filter(scores -> scores.status() == Status.OK).toList();
    List<EmotionScores> windows = new ArrayList<>();
    for (int first = 0, last = 0; last < validScores.size(); last++) {
      Duration start = validScores.get(last).time().minus(WINDOW);
      while (last - first >= MIN_WINDOW_FRAMES
          && validScores.get(first).time().compareTo(start) <= 0) {
        first++;
      }
      if (first > 0 || last == validScores.size() - 1) {
        windows.add(averageScores(validScores.subList(first, last + 1)));
      }
    }
    return windows.stream()
        .max(
            Comparator.comparingDouble((EmotionScores it) -> findMaxExpressionScore(it, restLabel)))
        .or(() -> frameScores.stream().filter(scores -> scores.face().isPresent()).findFirst())
        .orElse(EmotionScores.noFace(Duration.ZERO));
  }

  /** Returns the mean of {@code window}, whose scores must all have the status OK. */
  public static EmotionScores averageScores(List<EmotionScores> window) {
    EmotionScores last = window.get(window.size() - 1);
    double[] sums =
        last.labels().stream()
            .mapToDouble(label -> window.stream().mapToDouble(it -> it.get(label)).sum())
            .toArray();
    return EmotionScores.of(last.time(), last.face().orElseThrow(), last.labels(), sums);
  }

  private static double findMaxExpressionScore(EmotionScores scores, String restLabel) {
    return scores.labels().stream()
        .filter(label -> !label.equals(restLabel))
        .mapToDouble(scores::get)
        .max()
        .orElseThrow();
  }
}
