package dev.mien.stream;

import dev.mien.Action;
import dev.mien.Gesture;
import java.time.Duration;

/** A part of a visit's history, from which moods are computed. */
sealed interface HistoryEntry
    permits LabelSegment, HistoryEntry.ActionInterval, HistoryEntry.GestureOccurrence {
  Duration end();

  record ActionInterval(Action action, Duration start, Duration end) implements HistoryEntry {}

  record GestureOccurrence(Gesture gesture, Duration end) implements HistoryEntry {}
}
