package dev.mien.stream;

import static dev.mien.Action.BROW_LOWER;
import static dev.mien.Action.SMILE;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mien.Action;
import dev.mien.Emotion;
import dev.mien.EmotionScores;
import dev.mien.Gesture;
import dev.mien.Status;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ActionEventsTest extends StreamFixture {
  @Test
  void emitsOneStartAndEndWhileStrengthHoversAtThreshold() {
    var config = ActionTrigger.CONFIGS.getFirst();
    double midStrength = (config.onThreshold() + config.offThreshold()) / 2;
    pushScripted(10, EmotionScores.builder().action(SMILE, midStrength));
    for (int i = 0; i < 5; i++) {
      pushScripted(1, EmotionScores.builder().action(SMILE, config.onThreshold()));
      pushScripted(3, EmotionScores.builder().action(SMILE, midStrength));
    }
    pushScripted(10, EmotionScores.builder());

    assertThat(getEvents(SMILE)).containsExactly("1 +SMILE 1000", "1 -SMILE 3000");
    assertThat(stream.mood(ofSeconds(5)).timeInAction(SMILE)).isEqualTo(ofSeconds(2));
    assertThat(stream.mood(ofMillis(1400)).timeInAction(SMILE)).isEqualTo(ofMillis(500));
  }

  @Test
  void ignoresBriefActionAndBriefDropout() {
    pushScripted(2, EmotionScores.builder().action(BROW_LOWER, 1));
    pushScripted(1, EmotionScores.builder());
    pushScripted(15, EmotionScores.builder().action(BROW_LOWER, 1));
    pushScripted(2, EmotionScores.builder());
    pushScripted(5, EmotionScores.builder().action(BROW_LOWER, 1));

    assertThat(getEvents(BROW_LOWER)).containsExactly("1 +BROW_LOWER 300");
    assertThat(stream.mood(ofSeconds(5)).timeInAction(BROW_LOWER)).isEqualTo(ofMillis(2100));
  }

  @Test
  void endsActionWhenFaceIsUnreadOrLeaves() {
    pushScripted(10, EmotionScores.builder().action(SMILE, 1));
    pushScripted(10, EmotionScores.builder().status(Status.COVERED));
    pushScripted(10, EmotionScores.builder().action(SMILE, 1));
    stream.close();

    assertThat(getEvents(SMILE))
        .containsExactly("1 +SMILE 0", "1 -SMILE 900", "1 +SMILE 2000", "1 -SMILE 2900");
    assertThat(listener.events).endsWith("1 left 2900");
  }

  @Test
  void summarizesValenceAtBothEndsAndActionsOfVisitLongerThanItsHistory() throws Exception {
    pushScripted(10, EmotionScores.builder().status(Status.BLURRED));
    pushScripted(15, EmotionScores.builder().score(Emotion.ANGER, 1).action(BROW_LOWER, 1));
    pushScripted(1, EmotionScores.builder().gesture(Gesture.NOD));
    pushScripted(3100, EmotionScores.builder());
    pushScripted(16, EmotionScores.builder().score(Emotion.HAPPINESS, 1).action(SMILE, 1));
    pushScripted(30, EmotionScores.builder().status(Status.TURNED_AWAY));
    stream.close();

    Visit visit = listener.visits.take();
    assertThat(visit.startValence()).isCloseTo(-1, within(1e-9));
    assertThat(visit.endValence()).isCloseTo(1, within(1e-9));
    assertThat(visit.mood().actionTimes())
        .isEqualTo(Map.of(BROW_LOWER, ofMillis(1500), SMILE, ofMillis(1500)));
    assertThat(visit.mood().gestures()).isEqualTo(Map.of(Gesture.NOD, 1));
    assertThat(listener.events).containsOnlyOnce("1 NOD 2500");
  }

  private List<String> getEvents(Action action) {
    return listener.events.stream().filter(event -> event.contains(action.name())).toList();
  }
}
