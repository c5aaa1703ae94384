package dev.mien;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.mien.internal.JsonObject;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How one face looks in one frame, or why it could not be scored. Unless the status is {@code OK},
 * every score and signal is 0, false or empty. Immutable.
 */
public final class EmotionScores {
  private final Duration time;
  private final Status status;
  private final @Nullable Face face;
  private final List<String> labels;
  private final double[] scores;
  private final @Nullable String top;
  private final Signals signals;

  private EmotionScores(
      Duration time,
      Status status,
      @Nullable Face face,
      List<String> labels,
      double[] scores,
      @Nullable String top,
      Signals signals) {
    this.time = requireNonNull(time, "time");
    this.status = status;
    this.face = face;
    this.labels = List.copyOf(labels);
    this.scores = scores;
    this.top = top;
    this.signals = signals;
  }

  /**
   * Returns a builder of scores, for an application's own tests.
   *
   * <pre>{@code
   * EmotionScores.builder().score(Emotion.HAPPINESS, 1).gesture(Gesture.NOD).build()
   * }</pre>
   */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Deserializes the output of {@link #asJson}, parsed into a map. Jackson calls this
   * automatically. The JSON has no landmarks, so the face has none. Unknown keys are ignored.
   *
   * @throws IllegalArgumentException if a key is missing or its value is invalid
   */
  @JsonCreator
  public static EmotionScores fromJson(Map<String, ?> json) {
    return ScoresJson.read(new JsonObject(json));
  }

  /**
   * Returns a result with the status {@code OK}; recognizers call this.
   *
   * @param weights one for each {@link Emotion}, in its order; they are scaled to sum to 1
   * @throws IllegalArgumentException unless {@code weights} has seven non-negative values, not all
   *     zero
   */
  public static EmotionScores of(Duration time, Face face, double... weights) {
    return of(time, face, Emotion.LABELS, weights);
  }

  /**
   * Returns a result with the status {@code OK} for a model with custom labels.
   *
   * @param labels distinct, with any emotion among them as {@link Emotion#label} gives it
   * @param weights one for each label; they are scaled to sum to 1
   * @throws IllegalArgumentException unless {@code weights} has one non-negative value per label,
   *     not all zero
   */
  public static EmotionScores of(Duration time, Face face, List<String> labels, double... weights) {
    double sum = 0;
    for (double weight : weights) {
      sum += weight >= 0 ? weight : Double.NaN;
    }
    if (weights.length != labels.size() || !Double.isFinite(sum) || sum == 0) {
      throw new IllegalArgumentException(
          "weights must be %d finite values, none negative and not all zero, but were %s"
              .formatted(labels.size(), Arrays.toString(weights)));
    }
    // Dividing by a sum that is 1 but for rounding would make scores differ from their own JSON.
    double divisor = Math.abs(sum - 1) < 1e-14 ? 1 : sum;
    double[] scores = new double[weights.length];
    int top = 0;
    for (int i = 0; i < scores.length; i++) {
      scores[i] = Math.min(1, weights[i] / divisor);
      top = scores[i] > scores[top] ? i : top;
    }
    requireNonNull(face, "face");
    return new EmotionScores(time, Status.OK, face, labels, scores, labels.get(top), Signals.NONE);
  }

  /**
   * Returns the result for a face that was found but could not be scored.
   *
   * @throws IllegalArgumentException if the reason is {@code OK} or {@code NO_FACE}
   */
  public static EmotionScores unread(Duration time, Face face, Status reason) {
    return unread(time, face, reason, Emotion.LABELS);
  }

  /** Returns the same result for a model with custom labels. */
  public static EmotionScores unread(Duration time, Face face, Status reason, List<String> labels) {
    if (requireNonNull(reason, "reason") == Status.OK || reason == Status.NO_FACE) {
      throw new IllegalArgumentException(
          "reason must be neither OK nor NO_FACE, but was " + reason);
    }
    return createBlank(time, reason, requireNonNull(face, "face"), labels);
  }

  /** Returns the result for a frame without a face. */
  public static EmotionScores noFace(Duration time) {
    return noFace(time, Emotion.LABELS);
  }

  /** Returns the same result for a model with custom labels. */
  public static EmotionScores noFace(Duration time, List<String> labels) {
    return createBlank(time, Status.NO_FACE, null, labels);
  }

  private static EmotionScores createBlank(
      Duration time, Status status, @Nullable Face face, List<String> labels) {
    return new EmotionScores(
        time, status, face, labels, new double[labels.size()], null, Signals.NONE);
  }

  /**
   * Returns these scores with the given top label; recognizers call this.
   *
   * @throws IllegalArgumentException unless it is one of the {@link #labels}
   * @throws IllegalStateException unless the status is {@code OK}
   */
  public EmotionScores withTop(String label) {
    checkScored();
    if (!labels.contains(label)) {
      throw new IllegalArgumentException("label must be one of " + labels + ", but was " + label);
    }
    return new EmotionScores(time, status, face, labels, scores, label, signals);
  }

  /**
   * Returns these scores with actions, gaze and talking; recognizers call this.
   *
   * @param actions one for each {@link Action}, in its order
   * @throws IllegalArgumentException unless each of {@code actions} is in [0, 1]
   * @throws IllegalStateException unless the status is {@code OK}
   */
  public EmotionScores withSignals(double[] actions, boolean looking, boolean talking) {
    checkScored();
    var updated = new Signals(actions, looking, talking, signals.gesture());
    return new EmotionScores(time, status, face, labels, scores, top, updated);
  }

  /**
   * Returns these scores as the frame that completes {@code gesture}; recognizers call this.
   *
   * @throws IllegalStateException unless the status is {@code OK}
   */
  public EmotionScores withGesture(Gesture gesture) {
    checkScored();
    requireNonNull(gesture, "gesture");
    var updated = new Signals(signals.actions(), signals.looking(), signals.talking(), gesture);
    return new EmotionScores(time, status, face, labels, scores, top, updated);
  }

  /** Returns {@code OK} if the face was scored, and otherwise the reason. */
  public Status status() {
    return status;
  }

  /**
   * Returns the label with the highest score. In a stream, it changes only when another score
   * exceeds it by the hysteresis margin (normally 0.12), so that near ties do not flicker.
   */
  public Optional<String> label() {
    return Optional.ofNullable(top);
  }

  /** Returns the {@link #label} as an emotion; also empty for a custom label. */
  public Optional<Emotion> top() {
    return label().flatMap(Emotion::ofLabel);
  }

  /** Returns the model's labels, whatever the status. */
  public List<String> labels() {
    return labels;
  }

  /**
   * Returns the estimated probability that most observers would choose {@code label}. It is not the
   * intensity of a feeling. The scores of all {@link #labels} sum to 1, and any other label gets 0.
   * Case is ignored, and an emotion's {@linkplain Emotion#ofLabel synonyms} are accepted.
   */
  public double get(String label) {
    for (int i = 0; i < scores.length; i++) {
      if (labels.get(i).equalsIgnoreCase(requireNonNull(label, "label"))) {
        return scores[i];
      }
    }
    return Emotion.ofLabel(label).map(emotion -> get(emotion)).orElse(0.0);
  }

  /** Returns the {@linkplain #get(String) score} of an emotion. */
  public double get(Emotion emotion) {
    int index = labels.indexOf(emotion.label());
    return index < 0 ? 0 : scores[index];
  }

  /**
   * Returns the strength of {@code action}, from 0 to 1. It is relative to the person's resting
   * face once a stream has estimated it, and until then to the average face. Actions are not
   * smoothed, so that a blink shows on its own frames.
   */
  public double get(Action action) {
    return signals.actions()[action.ordinal()];
  }

  /** Returns the seven emotions' scores as an unmodifiable map, in the order of {@link Emotion}. */
  public Map<Emotion, Double> asMap() {
    Map<Emotion, Double> map = new EnumMap<>(Emotion.class);
    for (Emotion emotion : Emotion.values()) {
      map.put(emotion, get(emotion));
    }
    return Collections.unmodifiableMap(map);
  }

  /**
   * Returns how positive the face looks, from −1 to 1: the score of happiness, minus those of
   * anger, disgust, fear and sadness. Each of the five counts only by its excess over half the
   * score of neutral, so that a calm face lies at 0. Other labels are ignored. It describes the
   * face, not a feeling.
   */
  public double valence() {
    double negative =
        getExcess(Emotion.ANGER)
            + getExcess(Emotion.DISGUST)
            + getExcess(Emotion.FEAR)
            + getExcess(Emotion.SADNESS);
    return Math.max(-1, getExcess(Emotion.HAPPINESS) - negative);
  }

  /**
   * Returns how animated the face looks, from −1 for a neutral, still face to 1. It is the sum of
   * the six emotions other than neutral, the strength of {@link Action#SMILE}, and half of each of
   * {@link Action#JAW_DROP}, {@link Action#EYES_WIDE} and {@link Action#BROW_RAISE}, minus 1 and
   * capped at 1. Custom labels are ignored. It describes the face, not a feeling.
   */
  public double arousal() {
    if (status != Status.OK) {
      return 0;
    }
    double expression = 0;
    for (Emotion emotion : Emotion.values()) {
      expression += emotion == Emotion.NEUTRAL ? 0 : get(emotion);
    }
    double opening = get(Action.JAW_DROP) + get(Action.EYES_WIDE) + get(Action.BROW_RAISE);
    return Math.min(1, expression + get(Action.SMILE) + opening / 2 - 1);
  }

  private double getExcess(Emotion emotion) {
    return Math.max(0, get(emotion) - get(Emotion.NEUTRAL) / 2);
  }

  /**
   * Returns whether the head and eyes together point at the camera, or at a screen close to it. In
   * a stream, blinks and brief glances are ignored.
   */
  public boolean isLookingAtCamera() {
    return signals.looking();
  }

  /**
   * Returns whether the lips have recently been opening and closing, as in speech or chewing. It is
   * false for a photo.
   */
  public boolean isTalking() {
    return signals.talking();
  }

  /**
   * Returns the nod or shake that this frame completes. One movement is reported on one frame,
   * however long it lasts. It needs at least 8 frames a second, and is empty for a photo.
   */
  public Optional<Gesture> gesture() {
    return Optional.ofNullable(signals.gesture());
  }

  /**
   * Returns the time given to {@link ImageFrame#at}. Without one, it is the time since the stream's
   * first frame, or zero for a photo.
   */
  public Duration time() {
    return time;
  }

  /** Returns the face; empty only when the status is {@code NO_FACE}. */
  public Optional<Face> face() {
    return Optional.ofNullable(face);
  }

  /**
   * Returns a new map of strings, numbers, booleans, nulls and such maps, for any JSON library to
   * write. Jackson calls this automatically.
   */
  @JsonValue
  public Map<String, @Nullable Object> asJson() {
    return ScoresJson.write(this);
  }

  private void checkScored() {
    if (status != Status.OK) {
      throw new IllegalStateException("status must be OK, but was " + status);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof EmotionScores that
        && time.equals(that.time)
        && status == that.status
        && Objects.equals(top, that.top)
        && Objects.equals(face, that.face)
        && labels.equals(that.labels)
        && Arrays.equals(scores, that.scores)
        && signals.equals(that.signals);
  }

  @Override
  public int hashCode() {
    return Objects.hash(time, status, top, face, labels, Arrays.hashCode(scores), signals);
  }

  @Override
  public String toString() {
    if (top == null) {
      return status.name();
    }
    return String.format(Locale.ROOT, "%s %.2f", top().map(Emotion::name).orElse(top), get(top));
  }

  /**
   * Builds scores for an application's own tests. By default they are of a neutral face with id 1
   * at time zero, with every signal 0 or false. Not thread-safe.
   */
  public static final class Builder {
    private final Map<String, Double> weights = new LinkedHashMap<>();
    private final double[] actions = new double[Action.values().length];
    private Duration time = Duration.ZERO;
    private Status status = Status.OK;
    private Face face =
        new Face(1, new Face.Box(0, 0, 100, 100), List.of(), new Face.Pose(0, 0, 0));
    private boolean looking;
    private boolean talking;
    private @Nullable Gesture gesture;

    private Builder() {
      Emotion.LABELS.forEach(label -> weights.put(label, 0.0));
    }

    /** Sets the time of the frame. */
    public Builder time(Duration time) {
      this.time = requireNonNull(time, "time");
      return this;
    }

    /** Sets the status. With any but {@code OK}, the scores and signals are omitted. */
    public Builder status(Status status) {
      this.status = requireNonNull(status, "status");
      return this;
    }

    /** Sets the face: its id, box, landmarks and pose. */
    public Builder face(Face face) {
      this.face = requireNonNull(face, "face");
      return this;
    }

    /** Sets an emotion's score, as {@link #score(String, double)} does. */
    public Builder score(Emotion emotion, double score) {
      return score(emotion.label(), score);
    }

    /**
     * Sets a label's score. If the scores sum to less than 1 and neutral has none, it gets the
     * remainder; otherwise they are scaled to sum to 1.
     */
    public Builder score(String label, double score) {
      weights.put(Emotion.ofLabel(label).map(Emotion::label).orElse(label), score);
      return this;
    }

    /** Sets an action's strength, in [0, 1]. */
    public Builder action(Action action, double strength) {
      actions[action.ordinal()] = strength;
      return this;
    }

    /** Sets whether the face is looking at the camera. */
    public Builder lookingAtCamera(boolean looking) {
      this.looking = looking;
      return this;
    }

    /** Sets whether the face is talking. */
    public Builder talking(boolean talking) {
      this.talking = talking;
      return this;
    }

    /** Sets the gesture that the frame completes. */
    public Builder gesture(Gesture gesture) {
      this.gesture = requireNonNull(gesture, "gesture");
      return this;
    }

    /**
     * Returns the scores.
     *
     * @throws IllegalArgumentException if a score is negative, or a strength outside [0, 1]
     */
    public EmotionScores build() {
      List<String> labels = List.copyOf(weights.keySet());
      if (status != Status.OK) {
        return createBlank(time, status, status == Status.NO_FACE ? null : face, labels);
      }
      double[] values = weights.values().stream().mapToDouble(Double::doubleValue).toArray();
      if (values[Emotion.NEUTRAL.ordinal()] == 0) {
        values[Emotion.NEUTRAL.ordinal()] = Math.max(0, 1 - Arrays.stream(values).sum());
      }
      EmotionScores scores = of(time, face, labels, values).withSignals(actions, looking, talking);
      return gesture == null ? scores : scores.withGesture(gesture);
    }
  }
}
