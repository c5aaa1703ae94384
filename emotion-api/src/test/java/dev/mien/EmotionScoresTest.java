package dev.mien;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class EmotionScoresTest {
  private static final Duration TIME = Duration.ofMillis(1500);
  private static final Face FACE =
      new Face(3, new Face.Box(1, 2, 30, 40), List.of(), new Face.Pose(5, -6, 7));
  private static final List<String> CUSTOM_LABELS = List.of("bored", "happiness");

  @Test
  void valenceIsHappinessMinusNegativeEmotions() {
    var scores = EmotionScores.of(TIME, FACE, 1, 2, 15, 40, 20, 12, 10);

    assertThat(scores.valence()).isCloseTo(0.3 - 0.05 - 0.02, within(1e-12));
    assertThat(EmotionScores.of(TIME, FACE, 10, 5, 15, 1, 50, 15, 4).valence()).isZero();
    assertThat(EmotionScores.of(TIME, FACE, 1, 3, 7, 0, 0, 9, 0).valence()).isBetween(-1.0, -0.999);
    assertThat(EmotionScores.of(TIME, FACE, CUSTOM_LABELS, 3, 1).valence()).isEqualTo(0.25);
  }

  @Test
  void customLabelMapsToNoEmotion() {
    var scores = EmotionScores.of(TIME, FACE, CUSTOM_LABELS, 3, 1);

    assertThat(scores.label()).contains("bored");
    assertThat(scores.top()).isEmpty();
    assertThat(scores.withTop("happiness").top()).contains(Emotion.HAPPINESS);
    assertThat(scores.get("Bored")).isEqualTo(0.75);
    assertThat(scores.get("happy")).isEqualTo(scores.get(Emotion.HAPPINESS)).isEqualTo(0.25);
    assertThat(scores.get("engaged")).isEqualTo(scores.get(Emotion.FEAR)).isZero();
    assertThat(scores).hasToString("bored 0.75");
  }

  @Test
  void unreadFaceHasNoSignals() {
    var scores = EmotionScores.unread(TIME, FACE, Status.COVERED, CUSTOM_LABELS);

    assertThat(scores.label()).isEmpty();
    assertThat(scores.valence()).isEqualTo(scores.get("bored")).isZero();
    assertThat(Action.values()).allSatisfy(action -> assertThat(scores.get(action)).isZero());
    assertThat(scores.isLookingAtCamera() || scores.isTalking()).isFalse();
  }

  @Test
  void arousalSumsExpressionAndMovement() {
    var builder = EmotionScores.builder();
    assertThat(builder.build().arousal()).isEqualTo(-1);

    builder.score(Emotion.FEAR, 0.5).action(Action.EYES_WIDE, 1).action(Action.JAW_DROP, 0.5);
    assertThat(builder.build().arousal()).isEqualTo(0.25);
    assertThat(builder.action(Action.SMILE, 1).build().arousal()).isEqualTo(1);
    assertThat(builder.status(Status.BLURRED).build().arousal()).isZero();
  }

  @Test
  void builderGivesRemainderToNeutral() {
    var scores =
        EmotionScores.builder().score(Emotion.HAPPINESS, 0.75).gesture(Gesture.NOD).build();

    assertThat(scores.top()).contains(Emotion.HAPPINESS);
    assertThat(scores.get(Emotion.NEUTRAL)).isEqualTo(0.25);
    assertThat(scores.gesture()).contains(Gesture.NOD);
    assertThat(EmotionScores.builder().build().top()).contains(Emotion.NEUTRAL);
    assertThat(EmotionScores.builder().status(Status.NO_FACE).build())
        .isEqualTo(EmotionScores.noFace(Duration.ZERO));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> EmotionScores.builder().score("bored", -1).build());
  }

  @Test
  void rejectsActionStrengthOutOfRange() {
    double[] actions = new double[Action.values().length];
    actions[1] = Double.NaN;

    assertThatIllegalArgumentException()
        .isThrownBy(() ->
            EmotionScores.of(TIME, FACE, CUSTOM_LABELS, 1, 1).withSignals(actions, true, true));
  }

  @Test
  void serializesWithUnconfiguredJackson() throws IOException {
    double[] actions = new double[Action.values().length];
    actions[Action.BROW_LOWER.ordinal()] = 0.5;
    var scores =
        EmotionScores.of(TIME, FACE, CUSTOM_LABELS, 3, 1).withSignals(actions, true, false);
    var jackson = new ObjectMapper();

    assertThat(jackson.readTree(jackson.writeValueAsString(scores)))
        .isEqualTo(
            jackson.readTree(
                """
                {"time": 1.5, "face": 3, "status": "OK", "top": "bored",
                 "scores": {"bored": 0.75, "happiness": 0.25},
                 "box": {"x": 1, "y": 2, "width": 30, "height": 40}, "valence": 0.25,
                 "actions": {"smile": 0.0, "brow_lower": 0.5, "brow_raise": 0.0, "eyes_wide": 0.0,
                   "eyes_closed": 0.0, "jaw_drop": 0.0, "eyes_narrow": 0.0, "upper_lip_raise": 0.0},
                 "pose": {"yaw": 5.0, "pitch": -6.0, "roll": 7.0},
                 "looking": true, "talking": false, "gesture": null, "arousal": -0.75}
                """));
    assertThat(EmotionScores.noFace(TIME).asJson().keySet()).isEqualTo(scores.asJson().keySet());
    assertThat(jackson.writeValueAsString(EmotionScores.noFace(TIME)))
        .contains("\"face\":null", "\"neutral\":0.0", "\"pose\":null");
  }
}
