package dev.mien.training;

import java.util.Arrays;
import java.util.List;

/**
 * One row of a report's confusion matrix.
 *
 * @param label the ground-truth label
 * @param labelIndex the index of {@code label} in {@link Evaluation#labels}
 * @param counts the number of predictions of each label, in the order of {@link Evaluation#labels}
 * @param recall the recall of {@code label}; NaN if none of its samples has a prediction
 */
record ConfusionRow(String label, int labelIndex, List<Integer> counts, double recall) {
  /** Returns a row for each ground-truth label of {@code evaluation}, sorted by label. */
  static List<ConfusionRow> listRows(Evaluation evaluation) {
    List<String> labels = evaluation.labels();
    int[][] confusion = evaluation.confusion();
    return evaluation.outcomes().stream()
        .map(Evaluation.Outcome::truth)
        .distinct()
        .sorted()
        .map(label -> {
          int index = labels.indexOf(label);
          return new ConfusionRow(
              label,
              index,
              Arrays.stream(confusion[index]).boxed().toList(),
              evaluation.recall(label));
        })
        .toList();
  }

  int getTotal() {
    return counts.stream().mapToInt(Integer::intValue).sum();
  }
}
