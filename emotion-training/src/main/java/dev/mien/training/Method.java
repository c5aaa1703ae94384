package dev.mien.training;

import dev.mien.training.internal.fit.NameLookup;
import java.util.List;
import java.util.Locale;

/** The kinds of classifier that can be trained. Each gives calibrated probabilities. */
public enum Method {
  /**
   * Linear SVMs: the smallest and fastest method, and as accurate as the others on appearance
   * features.
   */
  LINEAR_SVM,
  /** SVMs with a radial basis function kernel, whose cost and width are selected by grid search. */
  RBF_SVM,
  /** A k-nearest-neighbors classifier. The model stores its training feature vectors. */
  KNN,
  /** A random forest of 100 decision trees. */
  RANDOM_FOREST;

  /**
   * Returns the method with a name such as {@code linear-svm}.
   *
   * @throws IllegalArgumentException if {@code name} is unknown
   */
  public static Method named(String name) {
    return NameLookup.find("method", name, List.of(values()));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
