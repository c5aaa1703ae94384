package dev.mien.impl.pipeline;

import dev.mien.Emotion;
import dev.mien.impl.math.Vectors;
import dev.mien.impl.model.ScoringSettings;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Smooths scores with exponential moving averages over frame time. Speech imitates frowns and
 * raised brows, so those are averaged as logarithms: a confident score takes effect quickly, while
 * a weak one must persist. The probability of happiness is averaged as it is, and more briefly. The
 * top label has hysteresis, but the scores do not.
 */
final class ScoreSmoother {
  // Bounds how long one very confident frame takes to decay.
  private static final double PROBABILITY_FLOOR = 1e-4;

  private final List<String> labels;
  private final int smileIndex;
  private final ScoringSettings settings;
  private double @Nullable [] meanLogProbabilities;
  private double meanSmileProbability;
  private int topIndex;

  ScoreSmoother(List<String> labels, ScoringSettings settings) {
    this.labels = labels;
    this.smileIndex = labels.indexOf(Emotion.HAPPINESS.label());
    this.settings = settings;
  }

  /**
   * Adds a frame.
   *
   * @param gain from {@link MotionNoiseEstimator}; below 1 it lengthens the averages and widens the
   *     hysteresis, as noisier measurements call for
   */
  SmoothedScores update(double[] probabilities, double elapsedSeconds, double gain) {
    double[] logProbabilities =
        Arrays.stream(probabilities).map(it -> Math.log(it + PROBABILITY_FLOOR)).toArray();
    double smile = smileIndex < 0 ? 0 : probabilities[smileIndex];
    if (meanLogProbabilities == null) {
      meanLogProbabilities = logProbabilities;
      meanSmileProbability = smile;
      // Starts at rest, so that the first expression must also exceed the hysteresis.
      int restIndex = labels.indexOf(settings.restLabel());
      topIndex =
          restIndex >= 0 && probabilities[restIndex] > 0
              ? restIndex
              : Vectors.argMax(logProbabilities);
    }
    double timeScale = 1 / Math.min(1, gain);
    meanLogProbabilities =
        Vectors.interpolate(
            meanLogProbabilities,
            logProbabilities,
            computeWeight(elapsedSeconds, timeScale * settings.smoothingSeconds()));
    // Every spread vowel looks like a smile, so this average must grow to span several syllables.
    double smileSeconds = Math.pow(timeScale, 3) * settings.smileSmoothingSeconds();
    meanSmileProbability +=
        computeWeight(elapsedSeconds, smileSeconds) * (smile - meanSmileProbability);

    // A label that the model was not trained on stays at zero.
    double[] scores = new double[logProbabilities.length];
    for (int i = 0; i < scores.length; i++) {
      scores[i] = i == smileIndex || probabilities[i] == 0 ? 0 : Math.exp(meanLogProbabilities[i]);
    }
    Vectors.scale(
        (1 - meanSmileProbability) / Math.max(Double.MIN_NORMAL, Vectors.sum(scores)), scores);
    if (smileIndex >= 0) {
      scores[smileIndex] = meanSmileProbability;
    }
    int maxIndex = Vectors.argMax(scores);
    if (scores[maxIndex] > scores[topIndex] + timeScale * settings.hysteresis()) {
      topIndex = maxIndex;
    }
    return new SmoothedScores(scores, labels.get(topIndex));
  }

  private static double computeWeight(double elapsedSeconds, double timeConstantSeconds) {
    return -Math.expm1(-elapsedSeconds / timeConstantSeconds);
  }
}
