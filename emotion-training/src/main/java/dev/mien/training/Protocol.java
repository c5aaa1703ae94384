package dev.mien.training;

import dev.mien.training.internal.fit.NameLookup;
import java.util.List;
import java.util.Locale;

/** An evaluation protocol. Duplicates of an image are never split between training and test. */
public enum Protocol {
  /** The data set's own test split, which is excluded from training. */
  TEST_SPLIT,
  /** Five-fold cross-validation, with all samples of a known person in one fold. */
  CROSS_VALIDATION,
  /** Cross-validation with one fold for each person. */
  LEAVE_ONE_PERSON_OUT,
  /**
   * Three-fold cross-validation with persons in several folds, which estimates the accuracy on
   * persons seen in training.
   */
  PERSON_DEPENDENT,
  /** No evaluation. */
  NONE;

  /**
   * Returns the protocol with a name such as {@code cross-validation}.
   *
   * @throws IllegalArgumentException if {@code name} is unknown
   */
  public static Protocol named(String name) {
    return NameLookup.find("protocol", name, List.of(values()));
  }

  /** Returns whether it trains a model for each of several folds. */
  public boolean hasFolds() {
    return this != TEST_SPLIT && this != NONE;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
