package dev.mien.cli.report;

import static java.util.Objects.requireNonNullElse;

import dev.mien.Gesture;
import dev.mien.cli.report.Timeline.Bin;
import dev.mien.cli.study.Interval;
import dev.mien.cli.study.Recording;
import dev.mien.stream.Visit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The chart of one visit. Its own strings are SVG paths from {@link Timeline#createAreaPath}. */
record Chart(
    String highest,
    String lowest,
    String positive,
    String negative,
    List<Layer> layers,
    List<Strip> signals,
    List<Strip> gestures,
    List<Lane> intervalLanes,
    String unread,
    List<Tick> ticks) {
  private static final int MAX_TICK_COUNT = 6;
  private static final long[] TICK_STEPS_MILLIS = {
    100, 200, 500, 1000, 2000, 5000, 10_000, 15_000, 30_000, 60_000, 120_000, 300_000, 600_000,
    900_000, 1_800_000, 3_600_000
  };

  /** One label's scores, stacked on those before it. */
  record Layer(String label, String color, String path) {}

  /** The row of one signal or gesture. */
  record Strip(String name, String path) {}

  /** Intervals that do not overlap, and so fit in one row. */
  record Lane(List<IntervalSpan> spans) {}

  /** The part of an interval within the visit, in fractions of the visit. */
  record IntervalSpan(String name, double start, double end) {
    String left() {
      return ValueFormat.formatCssPercent(start);
    }

    String width() {
      return ValueFormat.formatCssPercent(end - start);
    }
  }

  /** A tick on the time axis, with its position as a CSS percentage. */
  record Tick(String time, String left) {}

  static Chart of(Visit visit, Timeline timeline, Recording recording, Palette palette) {
    Function<ToDoubleFunction<Bin>, String> createArea =
        height -> timeline.createAreaPath(visit.start(), visit.end(), height);
    List<Layer> layers = new ArrayList<>();
    for (String label : palette.labels()) {
      int labelCount = layers.size() + 1;
      // Painted from the tallest layer down, so that each covers the lower part of the last.
      layers.addFirst(
          new Layer(
              label,
              palette.getCssColor(label),
              createArea.apply(bin -> bin.getCumulativeScore(labelCount))));
    }
    return new Chart(
        createArea.apply(Bin::getMaxValence),
        createArea.apply(Bin::getMinValence),
        createArea.apply(bin -> Math.max(0, bin.getMeanValence())),
        createArea.apply(bin -> Math.min(0, bin.getMeanValence())),
        layers,
        IntStream.range(0, Signals.TIMED.size())
            .mapToObj(i ->
                new Strip(Signals.TIMED.get(i).name(), createArea.apply(bin -> bin.getSignal(i))))
            .toList(),
        Stream.of(Gesture.values())
            .map(gesture ->
                new Strip(
                    Signals.getName(gesture),
                    timeline.createGesturePath(visit.start(), visit.end(), gesture)))
            .toList(),
        createLanes(visit, recording),
        createArea.apply(bin -> bin.isRead() ? 0 : 1),
        createTicks(visit));
  }

  /** Returns the position of {@code time} in the visit's chart, as a CSS percentage. */
  static String formatPosition(Visit visit, Duration time) {
    return ValueFormat.formatCssPercent(computePosition(visit, time));
  }

  /** Returns {@code time} as a fraction of the visit, clamped to [0, 1]. */
  private static double computePosition(Visit visit, Duration time) {
    return Math.clamp(
        ValueFormat.toSeconds(time.minus(visit.start())) / ValueFormat.toSeconds(visit.length()),
        0,
        1);
  }

  /** Greedy interval partitioning: each interval goes in the first lane that is free. */
  private static List<Lane> createLanes(Visit visit, Recording recording) {
    List<Lane> lanes = new ArrayList<>();
    for (Interval interval : recording.findIntervals(visit.start(), visit.end())) {
      double start = computePosition(visit, interval.start());
      double end = computePosition(visit, requireNonNullElse(interval.end(), visit.end()));
      var span = new IntervalSpan(interval.name(), start, end);
      lanes.stream()
          .filter(lane -> lane.spans().getLast().end() <= start)
          .findFirst()
          .ifPresentOrElse(
              lane -> lane.spans().add(span),
              () -> lanes.add(new Lane(new ArrayList<>(List.of(span)))));
    }
    return lanes;
  }

  private static List<Tick> createTicks(Visit visit) {
    long minStepMillis = visit.length().toMillis() / MAX_TICK_COUNT;
    long hourMillis = Duration.ofHours(1).toMillis();
    long stepMillis =
        LongStream.of(TICK_STEPS_MILLIS)
            .filter(millis -> millis > minStepMillis)
            .findFirst()
            .orElse((minStepMillis / hourMillis + 1) * hourMillis);
    List<Tick> ticks = new ArrayList<>();
    long firstTickMillis = (visit.start().toMillis() + stepMillis - 1) / stepMillis * stepMillis;
    for (long millis = firstTickMillis; millis <= visit.end().toMillis(); millis += stepMillis) {
      Duration time = Duration.ofMillis(millis);
      String timestamp = ValueFormat.formatTimestamp(time);
      ticks.add(
          new Tick(
              stepMillis < 1000 ? timestamp : timestamp.replace(".0", ""),
              formatPosition(visit, time)));
    }
    return ticks;
  }
}
