package dev.mien.cli.report;

import dev.mien.stream.Mood;
import java.time.Duration;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Two-level statistics of moods: a time-weighted mean within each unit, such as a participant, and
 * equal weights between the units.
 *
 * @param units the moods of each unit; every mood has a positive {@link Mood#total}
 */
record MoodStatistics(List<List<Mood>> units) {
  Duration computeTotalTime() {
    return units.stream()
        .flatMap(List::stream)
        .map(Mood::total)
        .reduce(Duration.ZERO, Duration::plus);
  }

  double computeSum(ToDoubleFunction<Mood> value) {
    return units.stream().flatMap(List::stream).mapToDouble(value).sum();
  }

  double computeMean(ToDoubleFunction<Mood> value) {
    return units.stream().mapToDouble(unit -> computeUnitMean(unit, value)).sum() / units.size();
  }

  /** Returns the mean of {@code amount} for each second in which the face was read. */
  double computeMeanRate(ToDoubleFunction<Mood> amount) {
    return computeMean(mood -> amount.applyAsDouble(mood) / ValueFormat.toSeconds(mood.total()));
  }

  /** Returns the sample standard deviation of the units' means; NaN for a single unit. */
  double computeStandardDeviation(ToDoubleFunction<Mood> value) {
    double mean = computeMean(value);
    double squaredError =
        units.stream().mapToDouble(unit -> Math.pow(computeUnitMean(unit, value) - mean, 2)).sum();
    return units.size() < 2 ? Double.NaN : Math.sqrt(squaredError / (units.size() - 1));
  }

  private static double computeUnitMean(List<Mood> moods, ToDoubleFunction<Mood> value) {
    double weightedSum = 0;
    double totalSeconds = 0;
    for (Mood mood : moods) {
      double seconds = ValueFormat.toSeconds(mood.total());
      weightedSum += seconds * value.applyAsDouble(mood);
      totalSeconds += seconds;
    }
    return weightedSum / totalSeconds;
  }
}
