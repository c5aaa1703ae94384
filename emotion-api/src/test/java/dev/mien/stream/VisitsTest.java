package dev.mien.stream;

import static dev.mien.Emotion.HAPPINESS;
import static dev.mien.Emotion.NEUTRAL;
import static dev.mien.Emotion.SURPRISE;
import static dev.mien.stream.FakeRecognizer.createPerson;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.Emotion;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class VisitsTest extends StreamFixture {
  @Test
  void reportsVisitFromArrivalToSummary() {
    pushRecorded(0);
    pushRecorded(100, createPerson(1, NEUTRAL));
    pushRecorded(400, createPerson(1, HAPPINESS));
    pushRecorded(1000, createPerson(1, HAPPINESS));
    pushRecorded(2000);

    assertThat(listener.events)
        .containsExactly(
            "1 arrived 100",
            "1 +NEUTRAL 100",
            "1 -NEUTRAL 400",
            "1 +HAPPINESS 400",
            "1 -HAPPINESS 1000",
            "1 left 1000");
    Mood mood = listener.visits.element().mood();
    assertThat(mood.times()).isEqualTo(Map.of(NEUTRAL, ofMillis(300), HAPPINESS, ofMillis(600)));
    assertThat(listener.visits).containsExactly(new Visit(1, ofMillis(100), ofMillis(1000), mood));
    assertThat(listener.threads).containsExactly(Thread.currentThread());
  }

  @Test
  void keepsExpressionAcrossBriefGap() {
    pushRecorded(0, createPerson(1, HAPPINESS));
    pushRecorded(200, createPerson(1, null));
    recognizer.hiddenIds = Set.of(1L);
    pushRecorded(400);
    pushRecorded(500, createPerson(1, HAPPINESS));

    assertThat(listener.events).containsExactly("1 arrived 0", "1 +HAPPINESS 0");
  }

  @Test
  void endsExpressionButNotVisitAfterLongGap() throws Exception {
    pushLive(0, createPerson(1, HAPPINESS));
    pushLive(100, createPerson(1, HAPPINESS));
    recognizer.hiddenIds = Set.of(1L);
    pushLive(700);
    pushLive(2000, createPerson(1, HAPPINESS));
    pushLive(2100, createPerson(1, HAPPINESS));
    stream.close();

    assertThat(listener.events)
        .containsExactly(
            "1 arrived 0",
            "1 +HAPPINESS 0",
            "1 -HAPPINESS 100",
            "1 +HAPPINESS 2000",
            "1 -HAPPINESS 2100",
            "1 left 2100");
    Visit visit = listener.visits.take();
    assertThat(visit.length()).isEqualTo(ofMillis(2100));
    assertThat(visit.mood().total()).isEqualTo(ofMillis(200));
  }

  @Test
  void reportsVisitOfUnreadableFace() throws Exception {
    pushRecorded(0, createPerson(1, null));
    pushRecorded(900, createPerson(1, null));
    pushRecorded(2000, createPerson(2, null));

    assertThat(listener.events).containsExactly("1 arrived 0", "1 left 900", "2 arrived 2000");
    assertThat(listener.visits.take().mood().top()).isEmpty();
  }

  @Test
  void resetEndsEveryVisitAndClearsState() {
    pushRecorded(0, createPerson(1, NEUTRAL), createPerson(2, SURPRISE));
    pushRecorded(500, createPerson(1, NEUTRAL), createPerson(2, SURPRISE));
    stream.reset();

    assertThat(listener.visits).extracting(Visit::faceId).containsExactly(1L, 2L);
    assertThat(recognizer.resetCount).hasValue(1);
    assertThat(stream.mood(ofSeconds(5)).times()).isEmpty();
    pushRecorded(0, createPerson(1, HAPPINESS));
    assertThat(listener.events).endsWith("2 left 500", "1 arrived 0", "1 +HAPPINESS 0");
  }

  @Test
  void summaryMatchesEventsOfLongVisit() throws Exception {
    var random = new Random(1);
    Emotion[] emotions = {NEUTRAL, HAPPINESS, null, null};
    for (long millis = 0; millis < 200_000; millis += random.nextInt(600)) {
      pushRecorded(millis, createPerson(1, emotions[random.nextInt(emotions.length)]));
    }
    stream.close();

    long smilingMillis = 0;
    for (String event : listener.events) {
      if (event.contains("HAPPINESS")) {
        long time = Long.parseLong(event.substring(event.lastIndexOf(' ') + 1));
        smilingMillis += event.contains("+") ? -time : time;
      }
    }
    assertThat(listener.visits.take().mood().timeIn(HAPPINESS))
        .isPositive()
        .hasMillis(smilingMillis);
  }
}
