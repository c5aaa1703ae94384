package dev.mien.training.internal.rows;

import dev.mien.impl.model.Projection;
import dev.mien.training.internal.measure.MeasuredFace;
import java.util.List;

/**
 * How {@link SyntheticSequenceGenerator} draws its episodes.
 *
 * @param restOdds how often the rest label is drawn, relative to any other label
 * @param smileOdds how often happiness is drawn, relative to any other label
 * @param minSmileStrength the minimum strength of a smile, as a fraction of the photo's
 * @param pairs further faces, each with the resting face of the same person
 * @param pairFraction the fraction of each label's episodes that come from {@code pairs}
 */
public record SequenceRecipe(
    double restOdds,
    double smileOdds,
    double minSmileStrength,
    List<Pair> pairs,
    double pairFraction) {
  /** The minimum strength of an expression, as a fraction of the photo's. */
  static final double MIN_STRENGTH = 0.7;

  /** Treats all labels alike, and has no pairs. */
  public static final SequenceRecipe DEFAULT = new SequenceRecipe(1, 1, MIN_STRENGTH, List.of(), 0);

  /**
   * Two measurements of one person.
   *
   * @param resting the features at rest
   * @param expression the labeled face
   */
  public record Pair(double[] resting, MeasuredFace expression) {}

  /** Returns this recipe with its pairs mapped into a feature space. */
  SequenceRecipe project(Projection projection) {
    List<Pair> projected =
        pairs.stream()
            .map(pair ->
                new Pair(projection.apply(pair.resting), pair.expression.map(projection::apply)))
            .toList();
    return new SequenceRecipe(restOdds, smileOdds, minSmileStrength, projected, pairFraction);
  }
}
