package dev.mien.behaviour;

import static dev.mien.behaviour.Portrait.ASTRONAUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.mien.EmotionRecognizer;
import dev.mien.Wrapper;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class OptionsAndTimesTest {
  private static final SceneImage SCENE = SceneImage.of(ASTRONAUT);

  @Test
  void rejectsUnknownOptionAndListsValidValues() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> EmotionRecognizer.builder().wrapper(Wrapper.named("spiral")).build())
        .withMessageContainingAll("spiral", "temporal-differential");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> EmotionRecognizer.builder().finder("radar").build())
        .withMessageContainingAll("radar", "mediapipe");
    assertThatIllegalArgumentException().isThrownBy(() -> EmotionRecognizer.builder().maxFaces(0));
  }

  @Test
  void wrappersHaveValueEquality() {
    assertThat(Wrapper.named("STATIC_DIFFERENTIAL"))
        .isEqualTo(Wrapper.STATIC_DIFFERENTIAL)
        .hasSameHashCodeAs(Wrapper.STATIC_DIFFERENTIAL);
    assertThatIllegalArgumentException().isThrownBy(() -> Wrapper.named("../static"));
  }

  @Test
  void acceptsEqualTimestampsAndRejectsDecreasingOnes() {
    try (EmotionRecognizer recognizer = EmotionRecognizer.create()) {
      recognizer.push(SCENE.toFrameAt(5));

      assertThat(recognizer.push(SCENE.toFrameAt(5)).time()).isEqualTo(Duration.ofSeconds(5));
      assertThatIllegalArgumentException()
          .isThrownBy(() -> recognizer.push(SCENE.toFrameAt(4)))
          .withMessageContaining("went back");
      assertThat(SimulatedCamera.getFaceId(recognizer.push(SCENE.toFrameAt(5.1)))).isEqualTo(1);
      recognizer.reset();
      assertThat(recognizer.push(SCENE.toFrameAt(0)).top()).isPresent();
    }
  }

  @Test
  void rejectsMixOfLiveAndRecordedFrames() {
    try (EmotionRecognizer recognizer = EmotionRecognizer.create()) {
      recognizer.push(SCENE.toFrameAt(0));
      assertThatIllegalArgumentException()
          .isThrownBy(() -> recognizer.push(SCENE.toFrame()))
          .withMessageContaining("mixed");
      recognizer.reset();
      recognizer.push(SCENE.toFrame());
      assertThatIllegalArgumentException()
          .isThrownBy(() -> recognizer.push(SCENE.toFrameAt(1)))
          .withMessageContaining("mixed");
    }
  }

  @Test
  void timestampsLiveFramesWithClock() {
    AtomicLong nanos = new AtomicLong(-7);
    try (EmotionRecognizer recognizer = EmotionRecognizer.builder().clock(nanos::get).build()) {
      assertThat(recognizer.push(SCENE.toFrame()).time()).isZero();
      nanos.addAndGet(40_000_000);
      assertThat(recognizer.push(SCENE.toFrame()).time()).isEqualTo(Duration.ofMillis(40));
    }
  }
}
