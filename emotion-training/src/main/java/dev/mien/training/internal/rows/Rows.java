package dev.mien.training.internal.rows;

import dev.mien.spi.FeatureWrapper;
import java.util.List;
import java.util.function.Function;

/**
 * Labeled inputs for a classifier, computed on demand so that they need not all fit in memory.
 *
 * @param episodes the labeled time steps
 * @param wrapper computes the classifier's input from each episode
 */
public record Rows(List<Episode> episodes, FeatureWrapper wrapper) {
  /** Returns the distinct labels, sorted. */
  public List<String> listLabels() {
    return episodes.stream().map(Episode::label).distinct().sorted().toList();
  }

  /** Returns each row's label, as its index in {@code labels}. */
  public int[] getClassIndices(List<String> labels) {
    return episodes.stream().mapToInt(episode -> labels.indexOf(episode.label())).toArray();
  }

  /** Returns every input. */
  public double[][] computeInputs() {
    return map(Function.identity());
  }

  /** Applies {@code function} to every input, in parallel. */
  public double[][] map(Function<double[], double[]> function) {
    return episodes.parallelStream()
        .map(episode -> function.apply(wrapper.wrap(episode.history().get())))
        .toArray(double[][]::new);
  }

  /** Returns at most {@code maxCount} evenly spaced rows of {@code label}. */
  public Rows selectLabel(String label, int maxCount) {
    List<Episode> matching =
        episodes.stream().filter(episode -> episode.label().equals(label)).toList();
    int count = Math.min(maxCount, matching.size());
    Episode[] chosen = new Episode[count];
    for (int i = 0; i < count; i++) {
      chosen[i] = matching.get((int) ((long) i * matching.size() / count));
    }
    return new Rows(List.of(chosen), wrapper);
  }
}
