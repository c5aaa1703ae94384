package dev.mien.impl.model;

import static dev.mien.impl.model.Checks.require;
import static dev.mien.impl.model.Checks.requireInRange;
import static dev.mien.impl.model.Checks.requirePositive;

import dev.mien.Emotion;
import dev.mien.impl.math.Vectors;
import java.util.List;

/**
 * Combines a newly trained classifier with the one that training started from, by a weighted mean
 * of their log-probabilities.
 *
 * @param trained the new classifier, which gives the labels
 * @param prior the earlier one, which has all of those labels
 * @param weight that of {@code trained}, from 0 to 1
 * @param factors one on each label's combined odds, which corrects for the data's label frequencies
 * @param priorDecidesNeutral whether, in a stream, {@code prior} alone gives the odds of neutral
 *     against all other labels
 */
public record LogLinearEnsemble(
    SmileClassifier trained,
    SmileClassifier prior,
    double weight,
    double[] factors,
    boolean priorDecidesNeutral)
    implements SmileClassifier {
  // Keeps a probability of 0 from making a ratio infinite.
  private static final double MIN_PROBABILITY = 1e-9;

  /** Checks that the two classifiers are compatible. */
  public LogLinearEnsemble {
    require(
        trained.inputLength() == prior.inputLength()
            && prior.labels().containsAll(trained.labels()),
        "a blend's trained classifier must have input length %d and labels among %s, but had %d and %s"
            .formatted(
                prior.inputLength(), prior.labels(), trained.inputLength(), trained.labels()));
    requireInRange("a blend's weight", weight, 0, 1);
    requirePositive("a blend's smallest factor", factors[Vectors.argMin(factors)]);
  }

  /** Returns the probabilities for a photo, given those of the two classifiers. */
  public double[] combine(double[] fromTrained, double[] fromPrior) {
    double[] combined = new double[fromTrained.length];
    for (int i = 0; i < combined.length; i++) {
      double base = fromPrior[i] + MIN_PROBABILITY;
      combined[i] = factors[i] * base * Math.pow((fromTrained[i] + MIN_PROBABILITY) / base, weight);
    }
    Vectors.normalize(combined);
    return combined;
  }

  @Override
  public double[] predict(double[] input) {
    double[] fromPrior = predictPrior(input);
    double[] combined = combine(trained.predict(input), fromPrior);
    int neutral = labels().indexOf(Emotion.NEUTRAL.label());
    if (priorDecidesNeutral && neutral >= 0) {
      combined[neutral] =
          sumExcept(neutral, combined)
              * (fromPrior[neutral] + MIN_PROBABILITY)
              / sumExcept(neutral, fromPrior);
      Vectors.normalize(combined);
    }
    return combined;
  }

  @Override
  public double[] predictPhoto(double[] input) {
    return combine(trained.predict(input), predictPrior(input));
  }

  @Override
  public List<String> labels() {
    return trained.labels();
  }

  @Override
  public int inputLength() {
    return trained.inputLength();
  }

  private double[] predictPrior(double[] input) {
    return prior.alignTo(labels(), prior.predict(input));
  }

  private static double sumExcept(int index, double[] probabilities) {
    return Math.max(MIN_PROBABILITY, Vectors.sum(probabilities) - probabilities[index]);
  }
}
