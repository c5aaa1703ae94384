package dev.mien.deep.nn.optim;

import dev.mien.impl.math.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * Resamples a data set by weight for each epoch, with systematic resampling.
 *
 * @param <T> the sample type
 */
public final class WeightedSampler<T> {
  // 0 would keep the data's proportions, and 1 would make the classes equal.
  private static final double BALANCE_EXPONENT = 0.4;

  private final List<T> samples;
  private final double[] expectedCounts;

  /**
   * Creates a sampler that draws {@code samples} in proportion to {@code weight}, once each on
   * average.
   */
  public WeightedSampler(List<T> samples, ToDoubleFunction<T> weight) {
    this.samples = samples;
    expectedCounts = samples.stream().mapToDouble(weight).toArray();
    Vectors.scale(1 / Vectors.mean(expectedCounts), expectedCounts);
  }

  /** Returns a sampler that oversamples rare classes, given each sample's class distribution. */
  public static <T> WeightedSampler<T> balanced(
      List<T> samples, Function<T, double[]> getDistribution) {
    double[] classTotals = new double[Batches.CLASS_COUNT];
    samples.forEach(sample -> Vectors.addScaled(1, getDistribution.apply(sample), classTotals));
    double[] classWeights =
        Arrays.stream(classTotals)
            .map(total -> Math.pow(Math.max(1, total), -BALANCE_EXPONENT))
            .toArray();
    return new WeightedSampler<>(
        samples, sample -> Vectors.dot(getDistribution.apply(sample), classWeights));
  }

  /** Returns the samples of one epoch, shuffled. */
  public List<T> draw(Random random) {
    List<T> order = new ArrayList<>();
    // Each sample's count differs from its expected count by less than 1.
    double accumulator = random.nextDouble();
    for (int i = 0; i < expectedCounts.length; i++) {
      for (accumulator += expectedCounts[i]; accumulator >= 1; accumulator--) {
        order.add(samples.get(i));
      }
    }
    Collections.shuffle(order, random);
    return order;
  }
}
