package dev.mien.behaviour;

import static dev.mien.Emotion.HAPPINESS;
import static dev.mien.Emotion.NEUTRAL;
import static dev.mien.behaviour.Portrait.ASTRONAUT;
import static dev.mien.behaviour.Portrait.HOPPER;
import static dev.mien.behaviour.Portrait.HOPPER_SMILING;
import static dev.mien.behaviour.SimulatedCamera.getFaceId;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.RestingFace;
import dev.mien.Wrapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpressionStreamTest {
  private static final SceneImage RESTING = SceneImage.of(HOPPER);
  private static final SceneImage SMILING = SceneImage.of(HOPPER_SMILING);

  @ParameterizedTest
  @FieldSource("dev.mien.impl.wrapper.Wrappers#NAMES")
  void everyWrapperScoresFirstFrameAndDetectsSmile(Wrapper wrapper) {
    try (SimulatedCamera camera =
        new SimulatedCamera(EmotionRecognizer.builder().wrapper(wrapper), 30)) {
      assertThat(camera.recordScores(RESTING, 1.5))
          .allMatch(scores -> scores.top().orElseThrow() == NEUTRAL);
      assertThat(camera.pushFor(SMILING, 0.5).top()).contains(HAPPINESS);
      EmotionScores relaxed = camera.pushFor(RESTING, 1);
      assertThat(relaxed.top()).contains(NEUTRAL);
      assertThat(getFaceId(relaxed)).isEqualTo(1);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 30, 60})
  void givesSameLabelsAtEveryFrameRate(int framesPerSecond) {
    try (SimulatedCamera camera =
        new SimulatedCamera(EmotionRecognizer.builder(), framesPerSecond)) {
      assertThat(camera.pushFor(RESTING, 1).top()).contains(NEUTRAL);
      assertThat(camera.pushFor(SMILING, 0.3).top()).contains(HAPPINESS);
      assertThat(camera.pushFor(RESTING, 0.6).top()).contains(NEUTRAL);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2})
  void excludesMinuteLongSmileFromBaseline(int initialRestSeconds) {
    try (SimulatedCamera camera = new SimulatedCamera(EmotionRecognizer.builder(), 3)) {
      camera.recordScores(RESTING, initialRestSeconds);

      assertThat(camera.recordScores(SMILING, 60))
          .allMatch(scores -> scores.top().orElseThrow() == HAPPINESS);
      assertThat(camera.recordScores(RESTING, 3).subList(2, 9))
          .allMatch(scores -> scores.top().orElseThrow() == NEUTRAL);
    }
  }

  @Test
  void smileNeverBecomesTheBaseline() {
    try (SimulatedCamera smilingFromStart = new SimulatedCamera(EmotionRecognizer.builder(), 2);
        SimulatedCamera restingAtStart = new SimulatedCamera(EmotionRecognizer.builder(), 2)) {
      restingAtStart.pushFor(RESTING, 2);

      assertThat(smilingFromStart.pushFor(SMILING, 100).top()).contains(HAPPINESS);
      assertThat(restingAtStart.pushFor(SMILING, 100).top()).contains(HAPPINESS);
    }
  }

  @Test
  void returnsRestingFaceOnlyAfterWarmUp() {
    try (SimulatedCamera camera = new SimulatedCamera()) {
      assertThat(camera.recognizer.restingFace(getFaceId(camera.pushFor(RESTING, 0.5)))).isEmpty();
      assertThat(camera.recognizer.restingFace(getFaceId(camera.pushFor(RESTING, 0.5))))
          .isPresent();
    }
  }

  @Test
  void scoresDoNotJumpWhenTheLabelChanges() {
    try (SimulatedCamera camera = new SimulatedCamera()) {
      double before = camera.pushFor(RESTING, 1).get(HAPPINESS);
      for (EmotionScores scores : camera.recordScores(SMILING, 1)) {
        assertThat(scores.get(HAPPINESS) - before).isBetween(0.0, 0.15);
        before = scores.get(HAPPINESS);
      }
      assertThat(before).isGreaterThan(0.5);
    }
  }

  @Test
  void photoScoresDoNotDependOnWrapper() {
    try (EmotionRecognizer defaultRecognizer = EmotionRecognizer.create();
        EmotionRecognizer staticRecognizer =
            EmotionRecognizer.builder().wrapper(Wrapper.STATIC).build()) {
      assertThat(defaultRecognizer.analyze(RESTING.toFrame()))
          .hasSize(1)
          .isEqualTo(staticRecognizer.analyze(RESTING.toFrame()));
    }
  }

  @Test
  void restoresSavedRestingFaceForNewTrack(@TempDir Path directory) throws IOException {
    Path file = directory.resolve("visitor.rest");
    try (SimulatedCamera first = new SimulatedCamera();
        SimulatedCamera second = new SimulatedCamera()) {
      RestingFace learned =
          first.recognizer.restingFace(getFaceId(first.pushFor(RESTING, 1))).orElseThrow();
      learned.save(file);

      long returningId = getFaceId(second.pushFrame(SMILING));
      assertThat(second.recognizer.restingFace(returningId)).isEmpty();
      assertThat(second.recognizer.setRestingFace(returningId, RestingFace.load(file))).isTrue();
      second.pushFor(RESTING, 1);
      assertThat(second.recognizer.restingFace(returningId)).contains(learned);
      assertThat(second.recognizer.setRestingFace(returningId + 1, learned)).isFalse();
    }
  }

  @Test
  void scoresFaceAsNeutralAgainstItsOwnRestingFace() {
    SceneImage astronaut = SceneImage.of(ASTRONAUT);
    try (SimulatedCamera camera = new SimulatedCamera()) {
      RestingFace declared =
          camera.recognizer.measureRestingFace(
              List.of(new SceneImage().toFrame(), astronaut.toFrame()));
      camera.recognizer.setRestingFace(getFaceId(camera.pushFrame(astronaut)), declared);

      assertThat(camera.pushFor(astronaut, 1).top()).contains(NEUTRAL);
      assertThatIllegalArgumentException()
          .isThrownBy(
              () -> camera.recognizer.measureRestingFace(List.of(new SceneImage().toFrame())))
          .withMessageContaining("readable face");
    }
  }
}
