package dev.mien.behaviour;

import static dev.mien.behaviour.Portrait.ASTRONAUT;
import static dev.mien.behaviour.Portrait.HOPPER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.Status;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A region and a minimum face size keep a poster out of streams and photos. */
class FaceLimitsTest {
  private static final SceneImage POSTER = new SceneImage().addFace(ASTRONAUT, 110, 200, 90);
  private static final SceneImage POSTER_AND_VISITOR =
      new SceneImage().addFace(ASTRONAUT, 110, 200, 90).addFace(HOPPER, 450, 240, 170);

  static List<EmotionRecognizer.Builder> createBuilders() {
    return List.of(
        EmotionRecognizer.builder().region(0.4, 0, 0.6, 1),
        EmotionRecognizer.builder().minFaceSize(0.2));
  }

  @ParameterizedTest
  @MethodSource("createBuilders")
  void posterGetsNoIdAndTheVisitorGetsTheFirst(EmotionRecognizer.Builder builder) {
    try (SimulatedCamera camera = new SimulatedCamera(builder, 15)) {
      assertThat(camera.recordScores(POSTER, 2))
          .allMatch(scores -> scores.status() == Status.NO_FACE);
      camera.pushFor(POSTER_AND_VISITOR, 0.5);

      assertThat(camera.pushAllFaces(POSTER_AND_VISITOR))
          .map(SimulatedCamera::getFaceId)
          .containsExactly(1L);
      assertThat(camera.pushFrame(POSTER_AND_VISITOR).face().orElseThrow().box().x())
          .isGreaterThan(320);
    }
  }

  @ParameterizedTest
  @MethodSource("createBuilders")
  void excludesPosterFromPhoto(EmotionRecognizer.Builder builder) {
    try (EmotionRecognizer recognizer = builder.build()) {
      assertThat(recognizer.analyze(POSTER.toFrame())).isEmpty();
      assertThat(recognizer.analyze(POSTER_AND_VISITOR.toFrame()))
          .map(scores -> scores.top().orElseThrow())
          .containsExactly(Emotion.NEUTRAL);
    }
  }

  @Test
  void dropsFaceThatLeavesRegion() {
    try (SimulatedCamera camera =
        new SimulatedCamera(EmotionRecognizer.builder().region(0.5, 0, 0.5, 1), 15)) {
      for (int x = 450; x > 200; x -= 10) {
        EmotionScores scores = camera.pushFrame(new SceneImage().addFace(HOPPER, x, 240, 150));
        if (Math.abs(x - 320) > 15) {
          assertThat(scores.face().isPresent()).as("x = %d", x).isEqualTo(x > 320);
        }
      }
    }
  }
}
