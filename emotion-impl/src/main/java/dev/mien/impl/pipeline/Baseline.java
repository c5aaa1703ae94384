package dev.mien.impl.pipeline;

import dev.mien.impl.math.Columns;
import java.util.List;

/**
 * The measurements of one person's face at rest.
 *
 * @param features in the model's space
 * @param actions the levels of its actions; none if they are not known
 */
public record Baseline(double[] features, double[] actions) {
  /** Returns the mean of {@code baselines}, which must not be empty. */
  public static Baseline mean(List<Baseline> baselines) {
    return new Baseline(
        Columns.mean(baselines.stream().map(Baseline::features).toArray(double[][]::new)),
        Columns.mean(baselines.stream().map(Baseline::actions).toArray(double[][]::new)));
  }
}
