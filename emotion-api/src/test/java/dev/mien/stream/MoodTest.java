package dev.mien.stream;

import static dev.mien.Emotion.HAPPINESS;
import static dev.mien.Emotion.NEUTRAL;
import static dev.mien.stream.FakeRecognizer.createPerson;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoodTest extends StreamFixture {
  @Test
  void coversOnlyTheWindow() {
    pushRecorded(0, createPerson(1, NEUTRAL));
    pushRecorded(7000, createPerson(1, HAPPINESS));
    pushRecorded(10_000, createPerson(1, HAPPINESS));

    Mood mood = stream.mood(ofSeconds(4));
    assertThat(mood.times()).isEqualTo(Map.of(NEUTRAL, ofSeconds(1), HAPPINESS, ofSeconds(3)));
    assertThat(mood.top()).contains(HAPPINESS);
    assertThat(mood.share(HAPPINESS)).isEqualTo(0.75);
    assertThat(stream.mood(ofSeconds(60)).top()).contains(NEUTRAL);
  }

  @Test
  void emptiesWhenLiveFramesStop() {
    pushLive(0, createPerson(1, HAPPINESS));
    pushLive(1000, createPerson(1, HAPPINESS));

    setClock(5500);
    assertThat(stream.mood(ofSeconds(5)).total()).isEqualTo(ofMillis(500));
    setClock(6000);
    assertThat(stream.mood(ofSeconds(5)).top()).isEmpty();
    assertThat(stream.mood(ofSeconds(5)).share(HAPPINESS)).isZero();
  }

  @Test
  void ignoresClockForRecording() {
    pushRecorded(0, createPerson(1, HAPPINESS));
    pushRecorded(1000, createPerson(1, HAPPINESS));
    setClock(100_000);

    assertThat(stream.mood(ofSeconds(5)).total()).isEqualTo(ofSeconds(1));
  }

  @Test
  void followsPrimaryFaceOfRecognizer() {
    recognizer.primaryId = OptionalLong.of(1);
    pushRecorded(0, createPerson(1, NEUTRAL), createPerson(2, HAPPINESS));
    recognizer.primaryId = OptionalLong.of(2);
    pushRecorded(1000, createPerson(1, NEUTRAL), createPerson(2, HAPPINESS));

    assertThat(stream.mood(ofSeconds(5)).times()).containsOnlyKeys(HAPPINESS);
  }

  @Test
  void coversOneFaceAndPersistsAfterVisitEnds() {
    var secondary = createPerson(1, NEUTRAL);
    pushRecorded(0, createPerson(2, HAPPINESS), secondary);
    pushRecorded(1000, createPerson(2, HAPPINESS), secondary);
    assertThat(stream.mood(ofSeconds(5)).times()).containsOnlyKeys(HAPPINESS);

    pushRecorded(2000, secondary);
    assertThat(stream.mood(ofSeconds(5)).times()).isEqualTo(Map.of(NEUTRAL, ofSeconds(2)));

    pushRecorded(3000);
    assertThat(stream.mood(ofSeconds(2)).times()).isEqualTo(Map.of(NEUTRAL, ofSeconds(1)));
  }

  @ParameterizedTest
  @ValueSource(longs = {-1, 0, 301})
  void rejectsWindowOutOfRange(long seconds) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> stream.mood(ofSeconds(seconds)))
        .withMessageContaining("at most five minutes");
  }
}
