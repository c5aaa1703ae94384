package dev.mien.impl.model;

import static dev.mien.impl.model.Checks.requireInRange;
import static dev.mien.impl.model.Checks.requirePositive;

import dev.mien.Emotion;

/**
 * How a model's classifiers are used on photos and in streams. {@code mien benchmark vlogs}, {@code
 * clips} and {@code streams} set the defaults.
 *
 * @param restLabel the label of a face at rest; a model that lacks it learns no baselines
 * @param staticPhotos whether the static classifier scores a single photo, whatever the wrapper
 * @param staticWeight the static classifier's weight in the log-odds until the baseline is known
 * @param smoothingSeconds the time constant of the moving average of log-probabilities
 * @param smileSmoothingSeconds that of the moving average of the probability of happiness
 * @param hysteresis how far another score must exceed the top one to replace it
 * @param priorSeconds the weight of the average face in a baseline, in seconds of frames
 * @param memorySeconds the time constant with which a baseline forgets old frames
 * @param referenceNoise the motion noise at which a change from the baseline has a gain of 1, as a
 *     squared distance between feature vectors
 * @param expressionMargin what is subtracted, in a stream, from the log-odds of the five emotions
 *     that speech imitates
 */
public record ScoringSettings(
    String restLabel,
    boolean staticPhotos,
    double staticWeight,
    double smoothingSeconds,
    double smileSmoothingSeconds,
    double hysteresis,
    double priorSeconds,
    double memorySeconds,
    double referenceNoise,
    double expressionMargin) {
  /** What a model opens with where its format, 1 to 3, stores no value. */
  public static final ScoringSettings UNSTATED =
      new ScoringSettings(
          Emotion.NEUTRAL.label(), false, 0, 0.45, 0.25, 0.12, 0.75, 20, 0.19, 0.15);

  /** Checks each range. */
  public ScoringSettings {
    requireInRange("scoring.static.share", staticWeight, 0, 1);
    requirePositive("scoring.smoothing.seconds", smoothingSeconds);
    requirePositive("scoring.smile.smoothing.seconds", smileSmoothingSeconds);
    requireInRange("scoring.hysteresis", hysteresis, 0, 1);
    requirePositive("scoring.familiar.seconds", priorSeconds);
    requirePositive("scoring.memory.seconds", memorySeconds);
    requirePositive("scoring.reference.noise", referenceNoise);
    requireInRange("scoring.expression.margin", expressionMargin, -10, 10);
  }

  /**
   * Returns the settings of a new model.
   *
   * @param staticWeight if positive, the static classifier scores photos too
   */
  public static ScoringSettings of(String restLabel, double staticWeight) {
    return new ScoringSettings(
        restLabel,
        staticWeight > 0,
        staticWeight,
        UNSTATED.smoothingSeconds,
        UNSTATED.smileSmoothingSeconds,
        UNSTATED.hysteresis,
        0.5,
        UNSTATED.memorySeconds,
        UNSTATED.referenceNoise,
        UNSTATED.expressionMargin);
  }
}
