package dev.mien.cli;

import dev.mien.EmotionScores;
import dev.mien.Face;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

/** Creates results without an image. */
public final class TestScores {
  private TestScores() {}

  public static Face createFace(long id) {
    return new Face(
        id,
        new Face.Box(10, 20, 30, 40),
        IntStream.range(0, 68).mapToObj(i -> new Face.Point(i + 0.126, -i)).toList(),
        new Face.Pose(-5, 6, 7));
  }

  public static EmotionScores of(long id, double seconds, List<String> labels, double... weights) {
    return EmotionScores.of(ofSeconds(seconds), createFace(id), labels, weights);
  }

  public static Duration ofSeconds(double seconds) {
    return Duration.ofNanos(Math.round(seconds * 1e9));
  }
}
