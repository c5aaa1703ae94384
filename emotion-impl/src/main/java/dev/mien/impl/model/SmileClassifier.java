package dev.mien.impl.model;

/** A classifier that runs in Java on Smile, and so needs no inference engine. Thread-safe. */
public sealed interface SmileClassifier extends Classifier
    permits PairwiseSvm, VotingClassifier, LogLinearEnsemble {
  /** Returns the probability of each of its labels for a frame of a stream. */
  double[] predict(double[] input);

  /** Returns the same for a single photo, which a {@link LogLinearEnsemble} weights differently. */
  default double[] predictPhoto(double[] input) {
    return predict(input);
  }
}
