package dev.mien.impl.wrapper;

import dev.mien.Wrapper;
import dev.mien.impl.math.Vectors;
import dev.mien.spi.FeatureHistory;
import dev.mien.spi.FeatureWrapper;
import java.util.List;
import java.util.function.Function;

/** The five wrappers of Endršt's thesis. */
public final class Wrappers {
  /** All five, the static one first. */
  public static final List<FeatureWrapper> BUILT_IN =
      List.of(
          new BuiltIn(Wrapper.STATIC, history -> history.stepsAgo(0)),
          new BuiltIn(
              Wrapper.STATIC_DIFFERENTIAL,
              history -> subtractBaseline(history, history.stepsAgo(0))),
          new BuiltIn(Wrapper.SEQUENTIAL, Wrappers::concatenateSteps),
          new BuiltIn(
              Wrapper.SEQUENTIAL_DIFFERENTIAL,
              history -> subtractBaseline(history, concatenateSteps(history))),
          new BuiltIn(Wrapper.TEMPORAL_DIFFERENTIAL, Wrappers::appendTemporalDifferences));

  /** The names of the five, in the same order. */
  public static final List<Wrapper> NAMES =
      BUILT_IN.stream().map(implementation -> Wrapper.named(implementation.name())).toList();

  /** How many steps the sequential wrappers join, the oldest first. */
  public static final int SEQUENCE_STEPS = 10;

  private record BuiltIn(Wrapper wrapper, Function<FeatureHistory, double[]> function)
      implements FeatureWrapper {
    @Override
    public String name() {
      return wrapper.name();
    }

    @Override
    public double[] wrap(FeatureHistory history) {
      return function.apply(history);
    }
  }

  private Wrappers() {}

  private static double[] concatenateSteps(FeatureHistory history) {
    double[][] steps = new double[SEQUENCE_STEPS][];
    for (int i = 0; i < steps.length; i++) {
      steps[i] = history.stepsAgo(SEQUENCE_STEPS - 1 - i);
    }
    return Vectors.concatenate(steps);
  }

  private static double[] subtractBaseline(FeatureHistory history, double[] steps) {
    double[] resting = history.resting();

    for (int i = 0; i < steps.length; i++) {
      steps[i] -= resting[i % resting.length];
    }
    return steps;
  }

  private static double[] appendTemporalDifferences(FeatureHistory history) {
    double[] now = history.stepsAgo(0);
    return Vectors.concatenate(
        now,
        Vectors.subtract(now, history.stepsAgo(1)),
        Vectors.subtract(now, history.stepsAgo(3)));
  }
}
