package dev.mien.behaviour;

import static dev.mien.behaviour.Portrait.ASTRONAUT;
import static dev.mien.behaviour.Portrait.HOPPER;
import static dev.mien.behaviour.Portrait.HOPPER_SMILING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.mien.Action;
import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ModelInfo;
import dev.mien.RestingFace;
import dev.mien.Wrapper;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SignalsTest {
  @ParameterizedTest
  @ValueSource(strings = {"mien", "mediapipe"})
  void reportsActionsValenceAndGazeForPhoto(String finder) {
    try (var recognizer = EmotionRecognizer.builder().finder(finder).build()) {
      EmotionScores smiling = recognizer.analyze(SceneImage.of(ASTRONAUT).toFrame()).get(0);
      EmotionScores neutral = recognizer.analyze(SceneImage.of(HOPPER).toFrame()).get(0);

      assertThat(smiling.get(Action.SMILE)).isGreaterThan(0.7);
      assertThat(neutral.get(Action.SMILE)).isLessThan(0.2);
      assertThat(smiling.valence()).isGreaterThan(0.8);
      assertThat(neutral.valence()).isLessThan(0.1);
      assertThat(List.of(smiling, neutral))
          .allMatch(EmotionScores::isLookingAtCamera)
          .noneMatch(EmotionScores::isTalking)
          .allMatch(scores -> scores.get(Action.EYES_CLOSED) < 0.5);
    }
  }

  @Test
  void reportsNoActionAtBaselineAndSmileOnFirstFrame() {
    try (SimulatedCamera camera = new SimulatedCamera()) {
      EmotionScores resting = camera.pushFor(SceneImage.of(HOPPER), 2);

      assertThat(Action.values()).allMatch(action -> resting.get(action) < 0.1);
      assertThat(camera.pushFrame(SceneImage.of(HOPPER_SMILING)).get(Action.SMILE))
          .isGreaterThan(0.5);
      assertThat(camera.recordScores(SceneImage.of(HOPPER_SMILING), 1))
          .noneMatch(EmotionScores::isTalking);
    }
  }

  @Test
  void detectsTalkingFromLipOscillation() {
    try (SimulatedCamera camera = new SimulatedCamera()) {
      for (int syllable = 0; syllable < 3; syllable++) {
        camera.recordScores(SceneImage.of(HOPPER_SMILING), 0.15);
        camera.recordScores(SceneImage.of(HOPPER), 0.15);
      }

      assertThat(camera.pushFrame(SceneImage.of(HOPPER)).isTalking()).isTrue();
      assertThat(camera.pushFor(SceneImage.of(HOPPER), 1.5).isTalking()).isFalse();
    }
  }

  @Test
  void savedRestingFaceRestoresActionBaselines() {
    try (SimulatedCamera camera = new SimulatedCamera()) {
      SceneImage scene = SceneImage.of(HOPPER);
      EmotionScores withoutBaseline = camera.pushFrame(scene);
      RestingFace saved = camera.recognizer.measureRestingFace(List.of(scene.toFrame()));
      camera.recognizer.setRestingFace(
          SimulatedCamera.getFaceId(withoutBaseline), RestingFace.fromBytes(saved.toBytes()));
      EmotionScores withBaseline = camera.pushFrame(scene);

      assertThat(Action.values()).anyMatch(action -> withoutBaseline.get(action) > 0.2);
      assertThat(Action.values()).allMatch(action -> withBaseline.get(action) < 0.1);
    }
  }

  @Test
  void reportsModelInfo() {
    try (var recognizer = EmotionRecognizer.builder().wrapper(Wrapper.STATIC).build()) {
      ModelInfo model = recognizer.model();

      assertThat(model.labels()).isEqualTo(Emotion.LABELS);
      assertThat(model.wrappers()).hasSize(5).contains(Wrapper.SEQUENTIAL);
      assertThat(model.defaultWrapper()).isEqualTo(Wrapper.STATIC_DIFFERENTIAL);
      assertThat(model.provenance().get("data")).contains("FER2013");
    }
  }

  @Test
  void convertsScoresToJsonMapWithoutJackson() {
    assertThatExceptionOfType(ClassNotFoundException.class)
        .isThrownBy(() -> Class.forName("com.fasterxml.jackson.annotation.JsonValue"));
    try (SimulatedCamera camera = new SimulatedCamera()) {
      assertThat(camera.pushFrame(SceneImage.of(ASTRONAUT)).asJson())
          .containsEntry("top", "happiness");
    }
  }
}
