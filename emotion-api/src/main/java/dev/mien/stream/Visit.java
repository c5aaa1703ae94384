package dev.mien.stream;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.mien.internal.JsonObject;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The summary of one person's stay in view. Immutable.
 *
 * @param faceId their {@link dev.mien.Face#id}
 * @param start the time of the first frame that they were seen in
 * @param end the time of the last
 * @param mood how their face looked from start to end, with its actions and gestures
 * @param startValence the mean valence over about the first second in which the face was scored; 0
 *     if it was never scored
 * @param endValence the same over the last second
 */
public record Visit(
    long faceId, Duration start, Duration end, Mood mood, double startValence, double endValence) {
  /** Rejects null components. */
  public Visit {
    requireNonNull(start, "start");
    requireNonNull(end, "end");
    requireNonNull(mood, "mood");
  }

  /** Creates a visit whose valence is {@code mood}'s mean at both ends. */
  public Visit(long faceId, Duration start, Duration end, Mood mood) {
    this(faceId, start, end, mood, mood.meanValence(), mood.meanValence());
  }

  /**
   * Deserializes the output of {@link #asJson}, as {@link dev.mien.EmotionScores#fromJson} does.
   */
  @JsonCreator
  public static Visit fromJson(Map<String, ?> json) {
    return MoodJson.readVisit(new JsonObject(json));
  }

  /** Returns the time from start to end. */
  public Duration length() {
    return end.minus(start);
  }

  /** Returns the same kind of map as {@link dev.mien.EmotionScores#asJson}. */
  @JsonValue
  public Map<String, @Nullable Object> asJson() {
    return MoodJson.writeVisit(this);
  }
}
