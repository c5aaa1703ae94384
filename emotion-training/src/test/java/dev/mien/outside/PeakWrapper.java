package dev.mien.outside;

import dev.mien.spi.FeatureHistory;
import dev.mien.spi.FeatureWrapper;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A custom wrapper: the current features, and the maximum of each over half a second. */
public final class PeakWrapper implements FeatureWrapper {
  @Override
  public String name() {
    return "peak";
  }

  @Override
  public double[] wrap(FeatureHistory history) {
    double[] current = history.stepsAgo(0);
    double[] input = Arrays.copyOf(current, 2 * current.length);
    for (int i = 0; i < current.length; i++) {
      int feature = i;
      input[current.length + i] =
          IntStream.range(0, 4)
              .mapToDouble(lag -> history.stepsAgo(lag)[feature])
              .max()
              .orElseThrow();
    }
    return input;
  }
}
