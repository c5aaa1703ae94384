package dev.mien.impl.pipeline;

import dev.mien.impl.math.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * Estimates how much a face changes from moment to moment, as it does in speech. The log-likelihood
 * ratio of a shift in Gaussian noise is inversely proportional to the noise's variance, so the same
 * change from the baseline counts for less on a restless face than on a still one.
 */
final class MotionNoiseEstimator {
  /**
   * The parameters. {@code mien benchmark vlogs} and {@code streams} set them.
   *
   * @param lagSeconds the shortest time between two frames that are compared; about a syllable
   * @param memorySeconds the time constant of the estimate
   * @param priorSeconds the weight of the reference noise, which is the first estimate
   * @param maxSampleRatio the cap on one sample, in reference noises
   * @param maxGrowthRatio the cap in multiples of the previous sample, so that the onset of an
   *     expression is not counted as noise
   * @param minGain that of a restless face; lowering it trades recall for fewer false alarms
   * @param maxGain that of a still face
   */
  record Config(
      double lagSeconds,
      double memorySeconds,
      double priorSeconds,
      double maxSampleRatio,
      double maxGrowthRatio,
      double minGain,
      double maxGain) {
    static final Config DEFAULT = new Config(0.32, 3, 0.3, 3, 6, 0.6, 1.8);
  }

  private final Config config = Config.DEFAULT;
  private final double referenceNoise;
  private final MovingAverage noise;
  private double @Nullable [] previousFeatures;
  private double previousSeconds;
  private double previousSample;

  MotionNoiseEstimator(double referenceNoise) {
    this.referenceNoise = referenceNoise;
    previousSample = referenceNoise;
    noise = new MovingAverage(config.memorySeconds(), referenceNoise);
    noise.add(config.priorSeconds(), referenceNoise);
  }

  void update(double seconds, double[] features) {
    if (previousFeatures != null) {
      if (seconds - previousSeconds < config.lagSeconds()) {
        return;
      }
      double sample = Vectors.squaredDistance(features, previousFeatures);
      noise.add(
          MovingAverage.MAX_FRAME_SECONDS,
          Math.min(
              sample,
              Math.min(
                  config.maxSampleRatio() * referenceNoise,
                  config.maxGrowthRatio() * previousSample)));
      previousSample = sample;
    }
    previousFeatures = features;
    previousSeconds = seconds;
  }

  /** Returns the factor on the evidence from a change of features. */
  double getGain() {
    return Math.clamp(referenceNoise / noise.getMean()[0], config.minGain(), config.maxGain());
  }
}
