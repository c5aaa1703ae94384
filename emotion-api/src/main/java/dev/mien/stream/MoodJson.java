package dev.mien.stream;

import static dev.mien.internal.JsonObject.toSeconds;

import dev.mien.Action;
import dev.mien.Gesture;
import dev.mien.internal.JsonObject;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The JSON form of visits and moods, with times in seconds. Every key is always written. Reading
 * ignores derived values, and accepts the absence of keys that earlier releases did not write.
 */
final class MoodJson {
  private MoodJson() {}

  /** A visit is one flat row, which includes its mood's keys. */
  static Map<String, @Nullable Object> writeVisit(Visit visit) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("face", visit.faceId());
    json.put("start", toSeconds(visit.start()));
    json.put("end", toSeconds(visit.end()));
    json.putAll(writeMood(visit.mood()));
    json.put("start_valence", visit.startValence());
    json.put("end_valence", visit.endValence());
    return json;
  }

  static Visit readVisit(JsonObject json) {
    Mood mood = readMood(json);
    return new Visit(
        json.getLong("face"),
        json.getDuration("start"),
        json.getDuration("end"),
        mood,
        json.find("start_valence", json::getDouble).orElse(mood.meanValence()),
        json.find("end_valence", json::getDouble).orElse(mood.meanValence()));
  }

  static Map<String, @Nullable Object> writeMood(Mood mood) {
    Map<String, Double> times = new LinkedHashMap<>();
    mood.labelTimes().forEach((label, time) -> times.put(label, toSeconds(time)));
    Map<String, Double> actions = new LinkedHashMap<>();
    ActionTrigger.CONFIGS.forEach(config -> actions.put(config.action().label(), 0.0));
    mood.actionTimes().forEach((action, time) -> actions.put(action.label(), toSeconds(time)));
    Map<String, Integer> gestures = new LinkedHashMap<>();
    for (Gesture gesture : Gesture.values()) {
      gestures.put(gesture.label(), mood.gestures().getOrDefault(gesture, 0));
    }

    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("top", mood.label().orElse(null));
    json.put("total", toSeconds(mood.total()));
    json.put("times", times);
    json.put("valence", mood.meanValence());
    json.put("looking", toSeconds(mood.timeLooking()));
    json.put("talking", toSeconds(mood.timeTalking()));
    json.put("blinks", mood.blinks());
    json.put("most_positive", mood.mostPositive().map(MoodJson::writeMoment).orElse(null));
    json.put("most_negative", mood.mostNegative().map(MoodJson::writeMoment).orElse(null));
    json.put("actions", actions);
    json.put("gestures", gestures);
    json.put("expressions", mood.expressions());
    return json;
  }

  static Mood readMood(JsonObject json) {
    JsonObject times = json.getObject("times");
    Map<String, Duration> labelTimes = new LinkedHashMap<>();
    times.getKeys().forEach(label -> labelTimes.put(label, times.getDuration(label)));
    return new Mood(
        labelTimes,
        json.getDuration("looking"),
        json.getDuration("talking"),
        json.getDouble("valence"),
        json.getInt("blinks"),
        json.find("most_positive", json::getObject).map(MoodJson::readMoment),
        json.find("most_negative", json::getObject).map(MoodJson::readMoment),
        readEnumMap(json, "actions", Action.class, Action::label, JsonObject::getDuration),
        readEnumMap(json, "gestures", Gesture.class, Gesture::label, JsonObject::getInt));
  }

  static Map<String, @Nullable Object> writeMoment(Mood.Moment moment) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("time", toSeconds(moment.time()));
    json.put("valence", moment.valence());
    return json;
  }

  private static Mood.Moment readMoment(JsonObject json) {
    return new Mood.Moment(json.getDuration("time"), json.getDouble("valence"));
  }

  private static <K extends Enum<K>, V> Map<K, V> readEnumMap(
      JsonObject parent,
      String key,
      Class<K> keyType,
      Function<K, String> toLabel,
      BiFunction<JsonObject, String, V> getter) {
    JsonObject json = parent.find(key, parent::getObject).orElse(new JsonObject(Map.of()));
    Map<K, V> values = new EnumMap<>(keyType);
    Arrays.stream(keyType.getEnumConstants())
        .filter(constant -> json.has(toLabel.apply(constant)))
        .forEach(constant -> values.put(constant, getter.apply(json, toLabel.apply(constant))));
    return values;
  }
}
