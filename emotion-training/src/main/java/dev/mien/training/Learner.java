package dev.mien.training;

import dev.mien.training.internal.fit.Estimator;
import java.util.List;

/** A training method selected by name: a {@link Method}, or one of the {@link Networks}. */
public final class Learner {
  private final Estimator estimator;

  private Learner(Estimator estimator) {
    this.estimator = estimator;
  }

  /**
   * Returns the learner with a name such as {@code linear-svm} or {@code cnn2}.
   *
   * @throws IllegalArgumentException if {@code name} is unknown, the method does not support {@code
   *     options}, or it trains a network and {@code mien-deep} is not on the class path
   */
  public static Learner named(String name, Networks.Options options) {
    return new Learner(Estimator.named(name, options));
  }

  /** Returns every name that {@link #named} accepts. */
  public static List<String> names() {
    return Estimator.names();
  }

  Estimator getEstimator() {
    return estimator;
  }

  @Override
  public String toString() {
    return estimator.describe().name();
  }
}
