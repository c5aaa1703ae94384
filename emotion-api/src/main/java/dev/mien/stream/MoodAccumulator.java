package dev.mien.stream;

import static dev.mien.internal.JsonObject.toSeconds;

import dev.mien.Action;
import dev.mien.Gesture;
import dev.mien.stream.HistoryEntry.ActionInterval;
import dev.mien.stream.HistoryEntry.GestureOccurrence;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sums the parts of history entries that lie at or after {@code windowStart}. */
final class MoodAccumulator {
  private final Duration windowStart;
  private final Map<String, Duration> labelTimes = new HashMap<>();
  private final Map<Action, Duration> actionTimes = new EnumMap<>(Action.class);
  private final Map<Gesture, Integer> gestureCounts = new EnumMap<>(Gesture.class);
  private Duration timeLooking = Duration.ZERO;
  private Duration timeTalking = Duration.ZERO;
  private double totalSeconds;
  private double meanValence;
  private int blinkCount;
  private Mood.@Nullable Moment highest;
  private Mood.@Nullable Moment lowest;

  MoodAccumulator(Duration windowStart) {
    this.windowStart = windowStart;
  }

  void add(HistoryEntry entry) {
    if (!isInWindow(entry.end())) {
      return;
    }
    switch (entry) {
      case LabelSegment segment -> addSegment(segment);
      case ActionInterval(var action, var start, var end) ->
          actionTimes.merge(action, getOverlap(start, end), Duration::plus);
      case GestureOccurrence(var gesture, _) -> gestureCounts.merge(gesture, 1, Integer::sum);
    }
  }

  double getTotalSeconds() {
    return totalSeconds;
  }

  double getMeanValence() {
    return meanValence;
  }

  Mood toMood() {
    return new Mood(
        labelTimes,
        timeLooking,
        timeTalking,
        meanValence,
        blinkCount,
        Optional.ofNullable(highest),
        Optional.ofNullable(lowest),
        actionTimes,
        gestureCounts);
  }

  private void addSegment(LabelSegment segment) {
    boolean startsInWindow = isInWindow(segment.start);
    Duration overlap = getOverlap(segment.start, segment.end());
    if (!startsInWindow && overlap.isZero()) {
      return;
    }
    labelTimes.merge(segment.label, overlap, Duration::plus);
    timeLooking = segment.looking ? timeLooking.plus(overlap) : timeLooking;
    timeTalking = segment.talking ? timeTalking.plus(overlap) : timeTalking;
    blinkCount += startsInWindow && segment.followsBlink ? 1 : 0;
    totalSeconds += toSeconds(overlap);
    // A single frame has no duration, but still has a valence.
    double weight = totalSeconds == 0 ? 1 : toSeconds(overlap) / totalSeconds;
    meanValence += weight * (segment.meanValence - meanValence);
    updateExtremes(segment.highest);
    updateExtremes(segment.lowest);
  }

  private void updateExtremes(Mood.Moment moment) {
    if (isInWindow(moment.time())) {
      highest = highest == null || moment.valence() > highest.valence() ? moment : highest;
      lowest = lowest == null || moment.valence() < lowest.valence() ? moment : lowest;
    }
  }

  private Duration getOverlap(Duration start, Duration end) {
    return end.minus(isInWindow(start) ? start : windowStart);
  }

  private boolean isInWindow(Duration time) {
    return time.compareTo(windowStart) >= 0;
  }
}
