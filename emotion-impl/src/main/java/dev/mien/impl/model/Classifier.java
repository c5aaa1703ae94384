package dev.mien.impl.model;

import java.util.List;

/** Gives each of its labels a probability. Immutable, and so shared between recognizers. */
public sealed interface Classifier permits SmileClassifier, NetworkClassifier {
  /** The most labels that a classifier may have, as it needs an SVM for each pair. */
  int MAX_LABELS = 32;

  /** Returns the labels that it was trained on. */
  List<String> labels();

  /** Returns the length of the input that it was trained on. */
  int inputLength();

  /** Reorders one value for each of {@link #labels} by {@code outputLabels}; any other gets 0. */
  default double[] alignTo(List<String> outputLabels, double[] values) {
    double[] aligned = new double[outputLabels.size()];
    for (int i = 0; i < values.length; i++) {
      int index = outputLabels.indexOf(labels().get(i));
      if (index >= 0) {
        aligned[index] = values[i];
      }
    }
    return aligned;
  }
}
