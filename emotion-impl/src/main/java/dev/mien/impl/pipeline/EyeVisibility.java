package dev.mien.impl.pipeline;

import dev.mien.Action;

/**
 * Rates how well a frame shows the eyes. Lowered lids imitate sadness and anger, so a frame in
 * which the person blinks or looks down is no evidence for those emotions.
 */
final class EyeVisibility {
  /**
   * The ramps over which visibility falls from 1 to 0. {@code mien benchmark vlogs} and {@code
   * clips} set them; lowering them costs recall of disgust, which narrows the eyes.
   *
   * @param startClosure a strength of {@link Action#EYES_CLOSED}
   * @param endClosure the same
   * @param startDegrees of gaze below the person's mean direction
   * @param endDegrees the same
   */
  record Config(double startClosure, double endClosure, double startDegrees, double endDegrees) {
    static final Config DEFAULT = new Config(0.62, 0.85, 12, 22);
  }

  private final Config config = Config.DEFAULT;
  private final MovingAverage meanPitchDegrees;

  EyeVisibility(double memorySeconds) {
    meanPitchDegrees = new MovingAverage(memorySeconds, 0);
  }

  /** Adds a frame, with its weight in the baseline, to the mean direction of gaze. */
  void update(double gazePitchDegrees, double weightSeconds) {
    meanPitchDegrees.add(weightSeconds, gazePitchDegrees);
  }

  /** Returns a visibility from 0 to 1. */
  double computeVisibility(double eyesClosed, double gazePitchDegrees) {
    double downwardDegrees =
        meanPitchDegrees.getTotalSeconds() == 0
            ? 0
            : meanPitchDegrees.getMean()[0] - gazePitchDegrees;
    return rampDown(eyesClosed, config.startClosure(), config.endClosure())
        * rampDown(downwardDegrees, config.startDegrees(), config.endDegrees());
  }

  private static double rampDown(double value, double start, double end) {
    return Math.clamp((end - value) / (end - start), 0, 1);
  }
}
