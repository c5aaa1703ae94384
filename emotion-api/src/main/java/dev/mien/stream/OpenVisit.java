package dev.mien.stream;

import static dev.mien.internal.JsonObject.toSeconds;

import dev.mien.EmotionScores;
import dev.mien.Gesture;
import dev.mien.stream.HistoryEntry.ActionInterval;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns one person's scores into events, and keeps the history that their moods come from. */
final class OpenVisit {
  static final Duration HISTORY_DURATION = Duration.ofMinutes(5);
  // A blurred frame or a passing hand must not split an expression.
  private static final Duration UNREAD_TIMEOUT = Duration.ofMillis(500);
  // The time at each end of a visit that its start and end valence are averaged over.
  private static final Duration VALENCE_WINDOW = Duration.ofSeconds(1);

  private final long faceId;
  private final Duration start;
  private final Consumer<StreamEvent> events;
  private final MoodAccumulator total;
  private final Deque<HistoryEntry> history = new ArrayDeque<>();
  private final List<ActionTrigger> actionTriggers =
      ActionTrigger.CONFIGS.stream().map(ActionTrigger::new).toList();
  private BlinkDetector blinkDetector = new BlinkDetector();
  private @Nullable LabelSegment currentSegment;
  private Duration lastSeenTime;
  private Duration lastReadTime;
  private double startValence;

  OpenVisit(long faceId, EmotionScores first, Consumer<StreamEvent> events) {
    this.faceId = faceId;
    this.start = first.time();
    this.lastSeenTime = start;
    this.lastReadTime = start;
    this.events = events;
    this.total = new MoodAccumulator(start);
    events.accept(new StreamEvent.Arrived(first));
  }

  /** Takes over the history of the same face's previous visit, which a stall ended. */
  void inheritHistory(OpenVisit previous) {
    if (previous.faceId == faceId) {
      history.addAll(previous.history);
    }
  }

  /** Takes the next frame in which the face is in view. */
  void update(EmotionScores scores) {
    lastSeenTime = scores.time();
    if (scores.label().isEmpty()) {
      markUnread(lastSeenTime);
      return;
    }
    lastReadTime = lastSeenTime;
    boolean blinked = blinkDetector.update(scores);
    if (currentSegment != null) {
      currentSegment.extendTo(lastReadTime);
    }
    if (currentSegment == null || blinked || !currentSegment.tryAppend(scores)) {
      replaceSegment(new LabelSegment(scores, blinked));
    }
    updateActions(trigger -> trigger.update(scores));
    scores.gesture().ifPresent(this::recordGesture);
  }

  /** Takes a frame in which the face is hidden or unreadable. */
  void markUnread(Duration time) {
    if (currentSegment != null && time.minus(lastReadTime).compareTo(UNREAD_TIMEOUT) > 0) {
      endSignals();
    }
  }

  void end() {
    endSignals();
    Duration endWindowStart = Collections.max(List.of(start, lastReadTime.minus(VALENCE_WINDOW)));
    double endValence = computeMoodSince(endWindowStart).meanValence();
    var visit = new Visit(faceId, start, lastSeenTime, total.toMood(), startValence, endValence);
    events.accept(new StreamEvent.Left(visit));
  }

  Mood computeMoodSince(Duration windowStart) {
    var accumulator = new MoodAccumulator(windowStart);
    history.forEach(accumulator::add);
    if (currentSegment != null) {
      accumulator.add(currentSegment);
    }
    actionTriggers.forEach(trigger -> trigger.getActiveInterval().ifPresent(accumulator::add));
    return accumulator.toMood();
  }

  private void endSignals() {
    updateActions(ActionTrigger::reset);
    replaceSegment(null);
    blinkDetector = new BlinkDetector();
  }

  private void updateActions(Consumer<ActionTrigger> update) {
    for (ActionTrigger trigger : actionTriggers) {
      Optional<ActionInterval> before = trigger.getActiveInterval();
      update.accept(trigger);
      Optional<ActionInterval> after = trigger.getActiveInterval();
      if (before.isEmpty() && after.isPresent()) {
        ActionInterval started = after.get();
        events.accept(new StreamEvent.ActionStarted(faceId, started.action(), started.start()));
      } else if (before.isPresent() && after.isEmpty()) {
        ActionInterval ended = before.get();
        addToHistory(ended);
        events.accept(new StreamEvent.ActionEnded(faceId, ended.action(), ended.end()));
      }
    }
  }

  private void recordGesture(Gesture gesture) {
    addToHistory(new HistoryEntry.GestureOccurrence(gesture, lastReadTime));
    events.accept(new StreamEvent.GestureDetected(faceId, gesture, lastReadTime));
  }

  private void replaceSegment(@Nullable LabelSegment next) {
    LabelSegment previous = currentSegment;
    currentSegment = next;
    if (previous != null) {
      boolean isAtStart = total.getTotalSeconds() < toSeconds(VALENCE_WINDOW);
      addToHistory(previous);
      startValence = isAtStart ? total.getMeanValence() : startValence;
      emitEnds(previous, next);
    }
    if (next != null) {
      emitStarts(previous, next);
    }
  }

  private void addToHistory(HistoryEntry entry) {
    total.add(entry);
    history.addLast(entry);
    while (entry.end().minus(history.getFirst().end()).compareTo(HISTORY_DURATION) > 0) {
      history.removeFirst();
    }
  }

  private void emitEnds(LabelSegment previous, @Nullable LabelSegment next) {
    if (next == null || !next.label.equals(previous.label)) {
      events.accept(new StreamEvent.LabelEnded(faceId, previous.label, previous.end()));
    }
    if (previous.looking && (next == null || !next.looking)) {
      events.accept(new StreamEvent.LookingEnded(faceId, previous.end()));
    }
  }

  private void emitStarts(@Nullable LabelSegment previous, LabelSegment next) {
    if (next.looking && (previous == null || !previous.looking)) {
      events.accept(new StreamEvent.LookingStarted(faceId, next.start));
    }
    if (previous == null || !previous.label.equals(next.label)) {
      events.accept(new StreamEvent.LabelStarted(faceId, next.label, next.start));
    }
  }
}
