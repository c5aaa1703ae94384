package dev.mien.training.data;

import dev.mien.Emotion;
import dev.mien.training.internal.read.TextNormalizer;
import java.util.Map;
import java.util.Optional;

/**
 * The annotation of a sample. Names are in lower case, and an emotion's name is {@link
 * Emotion#label}.
 *
 * @param votes the fraction of the votes for each name
 * @param agreed the majority label; empty if no name has a majority
 * @param original the data set's label before relabelling by vote. It is noisier than the votes,
 *     but identifies many faint expressions that the voters labelled neutral.
 */
public record Label(Map<String, Double> votes, Optional<String> agreed, String original) {
  /** Copies the map. */
  public Label {
    votes = Map.copyOf(votes);
  }

  /** Returns a unanimous label for {@code emotion}. */
  public static Label of(Emotion emotion) {
    return createUnanimous(emotion.label());
  }

  /**
   * Returns a unanimous label. Case is ignored, and a synonym of an emotion maps to that emotion.
   *
   * @throws IllegalArgumentException if {@code name} is blank, or longer than 60 characters
   */
  public static Label of(String name) {
    return createUnanimous(TextNormalizer.toLabelName(name));
  }

  private static Label createUnanimous(String name) {
    return new Label(Map.of(name, 1.0), Optional.of(name), name);
  }

  /** Returns the majority label as an emotion; empty if there is none or it is a custom label. */
  public Optional<Emotion> emotion() {
    return agreed.flatMap(Emotion::ofLabel);
  }

  /** Returns the fraction of the votes for {@code name}. */
  public double share(String name) {
    return votes.getOrDefault(name, 0.0);
  }

  /** Returns the fraction of the votes for {@code emotion}. */
  public double share(Emotion emotion) {
    return share(emotion.label());
  }

  /** Returns the fraction of the votes for each emotion, in the order of {@link Emotion}. */
  public double[] shares() {
    return Emotion.LABELS.stream().mapToDouble(this::share).toArray();
  }
}
