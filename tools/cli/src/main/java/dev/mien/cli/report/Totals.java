package dev.mien.cli.report;

import static java.util.Comparator.comparingDouble;

import dev.mien.Gesture;
import dev.mien.stream.Mood;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The formatted statistics of one or more moods.
 *
 * @param read the time in which a face was read
 * @param metrics the signals: fractions of that time, then the gestures
 */
record Totals(Metric read, ExpressionSummary summary, List<Metric> metrics, long blinks) {
  /** Pools {@code moods} by time, and counts their gestures; null if no face was read. */
  static @Nullable Totals createWithCounts(List<Mood> moods, Palette palette) {
    List<Mood> readMoods = moods.stream().filter(mood -> mood.total().isPositive()).toList();
    var statistics = new MoodStatistics(List.of(readMoods));
    return readMoods.isEmpty()
        ? null
        : create(
            statistics,
            palette,
            gesture ->
                Metric.ofDecimal(
                    Signals.getName(gesture), statistics.computeSum(countGestures(gesture)), 0));
  }

  /** Gives gestures a minute, so that groups of different sizes can be compared. */
  static Totals createWithRates(MoodStatistics statistics, Palette palette) {
    return create(
        statistics,
        palette,
        gesture ->
            Metric.ofDecimal(
                Signals.getName(gesture) + Signals.RATE_SUFFIX,
                60 * statistics.computeMeanRate(countGestures(gesture)),
                1));
  }

  private static Totals create(
      MoodStatistics statistics, Palette palette, Function<Gesture, Metric> createGestureMetric) {
    List<Metric> metrics = new ArrayList<>();
    for (Signals.Signal signal : Signals.TIMED) {
      double fraction =
          statistics.computeMeanRate(mood -> ValueFormat.toSeconds(signal.getTime().apply(mood)));
      metrics.add(Metric.ofPercent(signal.name(), fraction));
    }
    for (Gesture gesture : Gesture.values()) {
      metrics.add(createGestureMetric.apply(gesture));
    }
    ToDoubleFunction<String> getFraction =
        label -> statistics.computeMean(mood -> mood.shareOfLabel(label));
    // Sorted, so that a tie goes to the same label as in Mood.label().
    String topLabel =
        palette.labels().stream()
            .sorted(String.CASE_INSENSITIVE_ORDER)
            .max(comparingDouble(getFraction))
            .orElseThrow();
    Duration totalTime = statistics.computeTotalTime();
    return new Totals(
        new Metric("Read", ValueFormat.formatDuration(totalTime), ValueFormat.toSeconds(totalTime)),
        ExpressionSummary.of(
            topLabel, getFraction, statistics.computeMean(Mood::meanValence), palette),
        metrics,
        Math.round(statistics.computeSum(Mood::blinks)));
  }

  private static ToDoubleFunction<Mood> countGestures(Gesture gesture) {
    return mood -> mood.gestures().getOrDefault(gesture, 0);
  }
}
