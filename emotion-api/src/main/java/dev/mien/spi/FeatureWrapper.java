package dev.mien.spi;

/**
 * The service behind a {@link dev.mien.Wrapper}: builds the classifier's input from a person's
 * recent feature vectors. Training and recognition call the same method, so a new wrapper needs a
 * model that was trained with it. Implementations keep no state, and are shared between threads.
 */
public interface FeatureWrapper {
  /** Returns the name for {@link dev.mien.Wrapper#named}. */
  String name();

  /** Returns the classifier's input, whose length may depend only on that of a feature vector. */
  double[] wrap(FeatureHistory history);
}
