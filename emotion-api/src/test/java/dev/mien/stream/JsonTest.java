package dev.mien.stream;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mien.Action;
import dev.mien.Emotion;
import dev.mien.EmotionScores;
import dev.mien.Gesture;
import dev.mien.Status;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.json.JsonMapper;

/** Both major versions of Jackson write and read the results with no configuration. */
class JsonTest {
  private static final JsonMapper JACKSON_3 = new JsonMapper();
  private static final com.fasterxml.jackson.databind.ObjectMapper JACKSON_2 =
      new com.fasterxml.jackson.databind.ObjectMapper();

  private static final Mood MOOD =
      new Mood(
          Map.of("bored", ofMillis(700), "neutral", ofMillis(1300)),
          ofMillis(500),
          ofMillis(100),
          0.25,
          2,
          Optional.of(new Mood.Moment(ofMillis(1100), 0.5)),
          Optional.empty(),
          Map.of(Action.SMILE, ofMillis(600)),
          Map.of(Gesture.NOD, 2));
  private static final Visit VISIT = new Visit(7, ofSeconds(1), ofSeconds(3), MOOD, -0.5, 0.75);
  private static final String RELEASED_VISIT_KEYS =
      """
      "face":7,"start":1.0,"end":3.0,"top":"neutral","total":2.0,\
      "times":{"bored":0.7,"neutral":1.3},"valence":0.25,"looking":0.5,"talking":0.1,"blinks":2,\
      "most_positive":{"time":1.1,"valence":0.5},"most_negative":null\
      """;

  record Message(String text, List<Mood> moods) {}

  @Test
  void writesVisitAsOneFlatObject() {
    assertThat(JACKSON_3.writeValueAsString(VISIT))
        .isEqualTo(
            """
            {%s,"actions":{"smile":0.6,"brow_lower":0.0,"brow_raise":0.0},\
            "gestures":{"nod":2,"shake":0},"expressions":["bored"],\
            "start_valence":-0.5,"end_valence":0.75}\
            """
                .formatted(RELEASED_VISIT_KEYS));
  }

  @Test
  void roundTripsVisitsAndMoods() throws IOException {
    assertRoundTrip(VISIT);
    assertRoundTrip(new Mood(Map.of()));
    assertRoundTrip(new Message("hello", List.of(MOOD)));
  }

  @ParameterizedTest
  @EnumSource(Status.class)
  void roundTripsScores(Status status) throws IOException {
    var random = new Random(1);
    for (int trial = 0; trial < 20; trial++) {
      var builder = EmotionScores.builder().status(status).score("bored", random.nextDouble());
      for (Emotion emotion : Emotion.values()) {
        builder.score(emotion, random.nextDouble());
      }
      builder.time(ofMillis(random.nextInt(1 << 30)).plusNanos(trial));
      builder.action(Action.JAW_DROP, random.nextDouble()).talking(true);
      assertRoundTrip((trial % 2 == 0 ? builder : builder.gesture(Gesture.SHAKE)).build());
    }
  }

  @Test
  void readsVisitOfEarlierReleaseAndIgnoresUnknownKeys() {
    Visit visit =
        JACKSON_3.readValue("{\"source\":\"a.mp4\"," + RELEASED_VISIT_KEYS + "}", Visit.class);

    assertThat(visit.mood().labelTimes()).isEqualTo(MOOD.labelTimes());
    assertThat(visit.mood().gestures()).isEmpty();
    assertThat(visit.endValence()).isEqualTo(0.25);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "blinks":2   | "blinks":2.5     | "blinks" must be an integer, but was 2.5
          "bored":0.7  | "bored":-1       | "bored" must be a non-negative number of seconds
          "start":1.0  | "begin":1.0      | "start" must be a finite number, but was absent
          "times":     | "times":[],"x":  | "times" must be an object
          """)
  void namesTheInvalidKey(String valid, String invalid, String expectedMessage) {
    String json = JACKSON_3.writeValueAsString(VISIT).replace(valid, invalid);

    assertThatThrownBy(() -> JACKSON_3.readValue(json, Visit.class))
        .hasMessageContaining(expectedMessage);
  }

  private static void assertRoundTrip(Object value) throws IOException {
    String json = JACKSON_3.writeValueAsString(value);
    assertThat(JACKSON_2.writeValueAsString(value)).isEqualTo(json);
    assertThat(JACKSON_3.readValue(json, value.getClass())).isEqualTo(value);
    assertThat(JACKSON_2.readValue(json, value.getClass())).isEqualTo(value);
  }
}
