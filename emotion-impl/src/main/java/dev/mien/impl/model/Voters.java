package dev.mien.impl.model;

/** Many simple classifiers, whose votes a {@link VotingClassifier} calibrates. Immutable. */
public sealed interface Voters permits NearestNeighbors, RandomForest {
  /** Returns the length of the input that they were trained on. */
  int inputLength();

  /** Returns each class's fraction of the votes. */
  double[] vote(double[] input);
}
