package dev.mien.benchmarks.runner;

import dev.mien.Emotion;
import dev.mien.EmotionScores;
import dev.mien.benchmarks.support.Table;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The output of one system for one item.
 *
 * @param item the source of the sequence or photo
 * @param scores one for each evaluated frame of a sequence, or for each face in a photo
 */
public record ItemResult<T>(T item, List<EmotionScores> scores) {
  /** Returns whether the scores at {@code index} have {@code emotion} on top. */
  public boolean hasEmotion(int index, Emotion emotion) {
    return scores.get(index).top().equals(Optional.of(emotion));
  }

  /** Returns whether the scores at {@code index} have any emotion on top. */
  public boolean isAnswered(int index) {
    return scores.get(index).top().isPresent();
  }

  /**
   * Returns the emotion with the highest sum of scores, which for a peer is its most frequent
   * label. A tie goes to the first in the alphabet. Empty if nothing was answered.
   */
  public Optional<Emotion> computeTopEmotion() {
    return Arrays.stream(Emotion.values())
        .filter(emotion -> sumScores(emotion) > 0)
        .max(Comparator.comparingDouble(this::sumScores));
  }

  /** Returns how often the label changes, counting the loss and the return of an answer. */
  public long countLabelChanges() {
    return IntStream.range(1, scores.size())
        .filter(i -> !scores.get(i).top().equals(scores.get(i - 1).top()))
        .count();
  }

  /** Returns the fraction of all frames in {@code results} that have {@code emotion} on top. */
  public static <T> double computeFrameFraction(List<ItemResult<T>> results, Emotion emotion) {
    return Table.computeFraction(
        results.stream().flatMap(result -> result.scores.stream()).toList(),
        index -> index.top().equals(Optional.of(emotion)));
  }

  private double sumScores(Emotion emotion) {
    return scores.stream().mapToDouble(index -> index.get(emotion)).sum();
  }
}
