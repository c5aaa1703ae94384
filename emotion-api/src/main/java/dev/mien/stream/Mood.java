package dev.mien.stream;

import static java.time.Duration.ZERO;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.mien.Action;
import dev.mien.Emotion;
import dev.mien.Gesture;
import dev.mien.internal.JsonObject;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How a face looked during a time window, which is not what the person felt. Only frames with the
 * status {@code OK} count, and each lasts until the next frame. Immutable.
 *
 * @param labelTimes how long each label was the top label, in alphabetical order
 * @param timeLooking how long the face was {@linkplain dev.mien.EmotionScores#isLookingAtCamera
 *     looking at the camera}
 * @param timeTalking how long it was {@linkplain dev.mien.EmotionScores#isTalking talking}
 * @param meanValence its {@linkplain dev.mien.EmotionScores#valence valence}, averaged over time; 0
 *     if it was never scored
 * @param blinks how often its eyes shut for at most half a second. A blink is brief, so many are
 *     missed at under 10 frames a second.
 * @param mostPositive the frame with the highest valence, even if that is negative
 * @param mostNegative the frame with the lowest
 * @param actionTimes how long each {@linkplain StreamListener#actionStarted action} that occurred
 *     lasted
 * @param gestures how often each gesture that occurred was made
 */
public record Mood(
    Map<String, Duration> labelTimes,
    Duration timeLooking,
    Duration timeTalking,
    double meanValence,
    int blinks,
    Optional<Moment> mostPositive,
    Optional<Moment> mostNegative,
    Map<Action, Duration> actionTimes,
    Map<Gesture, Integer> gestures) {
  // Any shorter, a label is more likely a misread frame than an expression.
  private static final Duration MIN_EXPRESSION_DURATION = Duration.ofMillis(500);

  /**
   * One frame of a face.
   *
   * @param time its {@link dev.mien.EmotionScores#time}
   * @param valence its {@link dev.mien.EmotionScores#valence}
   */
  public record Moment(Duration time, double valence) {
    /** Returns the same kind of map as {@link dev.mien.EmotionScores#asJson}. */
    @JsonValue
    public Map<String, @Nullable Object> asJson() {
      return MoodJson.writeMoment(this);
    }
  }

  /**
   * Copies the maps, omitting durations and counts of zero.
   *
   * @throws IllegalArgumentException if one is negative
   */
  public Mood {
    labelTimes = copyPositive(labelTimes, new TreeMap<>(String.CASE_INSENSITIVE_ORDER), ZERO);
    actionTimes = copyPositive(actionTimes, new EnumMap<>(Action.class), ZERO);
    gestures = copyPositive(gestures, new EnumMap<>(Gesture.class), 0);
    requireNonNull(timeLooking, "timeLooking");
    requireNonNull(timeTalking, "timeTalking");
    requireNonNull(mostPositive, "mostPositive");
    requireNonNull(mostNegative, "mostNegative");
  }

  /** Creates a mood with no actions and no gestures. */
  public Mood(
      Map<String, Duration> labelTimes,
      Duration timeLooking,
      Duration timeTalking,
      double meanValence,
      int blinks,
      Optional<Moment> mostPositive,
      Optional<Moment> mostNegative) {
    this(
        labelTimes,
        timeLooking,
        timeTalking,
        meanValence,
        blinks,
        mostPositive,
        mostNegative,
        Map.of(),
        Map.of());
  }

  /** Creates a mood of some emotions and nothing else, as an application's tests may need. */
  public Mood(Map<Emotion, Duration> times) {
    this(indexByLabel(times), ZERO, ZERO, 0, 0, Optional.empty(), Optional.empty());
  }

  /**
   * Deserializes the output of {@link #asJson}, as {@link dev.mien.EmotionScores#fromJson} does.
   */
  @JsonCreator
  public static Mood fromJson(Map<String, ?> json) {
    return MoodJson.readMood(new JsonObject(json));
  }

  private static <K, V extends Comparable<V>> Map<K, V> copyPositive(
      Map<K, V> source, Map<K, V> target, V zero) {
    if (source.values().stream().anyMatch(value -> value.compareTo(zero) < 0)) {
      throw new IllegalArgumentException(
          "Times and counts must not be negative, but were " + source);
    }
    target.putAll(source);
    target.values().removeIf(zero::equals);
    return Collections.unmodifiableMap(target);
  }

  private static Map<String, Duration> indexByLabel(Map<Emotion, Duration> times) {
    return times.keySet().stream().collect(toMap(Emotion::label, times::get));
  }

  /** Returns the label that was the top label longest; empty if the face was never scored. */
  public Optional<String> label() {
    return labelTimes.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
  }

  /** Returns the {@link #label} as an emotion; also empty for a custom label. */
  public Optional<Emotion> top() {
    return label().flatMap(Emotion::ofLabel);
  }

  /**
   * Returns every label but neutral that was the top label for at least 0.5 s in total, longest
   * first. A brief smile is included even when the {@link #label} is neutral.
   */
  public List<String> expressions() {
    return labelTimes.entrySet().stream()
        .filter(entry -> !Emotion.ofLabel(entry.getKey()).equals(Optional.of(Emotion.NEUTRAL)))
        .filter(entry -> entry.getValue().compareTo(MIN_EXPRESSION_DURATION) >= 0)
        .sorted(Collections.reverseOrder(Map.Entry.comparingByValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Returns the times of the labels that are emotions, in the order of {@link Emotion}. */
  public Map<Emotion, Duration> times() {
    Map<Emotion, Duration> times = new EnumMap<>(Emotion.class);
    labelTimes.forEach((label, time) -> Emotion.ofLabel(label).ifPresent(e -> times.put(e, time)));
    return Collections.unmodifiableMap(times);
  }

  /**
   * Returns how long a label was the top label, named as for {@link
   * dev.mien.EmotionScores#get(String)}.
   */
  public Duration timeInLabel(String label) {
    return labelTimes.getOrDefault(Emotion.ofLabel(label).map(Emotion::label).orElse(label), ZERO);
  }

  /** Returns how long an emotion was the top label. */
  public Duration timeIn(Emotion emotion) {
    return timeInLabel(emotion.label());
  }

  /** Returns how long an action lasted; zero for one that causes no events. */
  public Duration timeInAction(Action action) {
    return actionTimes.getOrDefault(action, ZERO);
  }

  /** Returns a label's fraction of the {@link #total}, from 0 to 1. */
  public double shareOfLabel(String label) {
    return labelTimes.isEmpty() ? 0 : (double) timeInLabel(label).toNanos() / total().toNanos();
  }

  /** Returns an emotion's fraction of the {@link #total}, from 0 to 1. */
  public double share(Emotion emotion) {
    return shareOfLabel(emotion.label());
  }

  /** Returns how long the face had the status {@code OK}. */
  public Duration total() {
    return labelTimes.values().stream().reduce(ZERO, Duration::plus);
  }

  /** Returns the same kind of map as {@link dev.mien.EmotionScores#asJson}. */
  @JsonValue
  public Map<String, @Nullable Object> asJson() {
    return MoodJson.writeMood(this);
  }
}
