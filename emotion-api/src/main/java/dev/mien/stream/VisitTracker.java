package dev.mien.stream;

import dev.mien.EmotionScores;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The open visits of a stream, and its current time. It has its own lock, so that a query waits for
 * neither the recognizer nor a listener.
 */
final class VisitTracker {
  private final Consumer<StreamEvent> events;
  private final LongSupplier nanoClock;
  private final Map<Long, OpenVisit> openVisits = new LinkedHashMap<>();
  // Retained after the visit ends: its history counts until there is another primary face.
  private @Nullable OpenVisit primaryVisit;
  private @Nullable EmotionScores latestScores;
  private Duration frameTime = Duration.ZERO;
  private long frameNanos;
  private boolean live;

  VisitTracker(Consumer<StreamEvent> events, LongSupplier nanoClock) {
    this.events = events;
    this.nanoClock = nanoClock;
    this.frameNanos = nanoClock.getAsLong();
  }

  /** Sets the stream's time. If {@code live}, it advances with the clock until it is set again. */
  synchronized void setTime(Duration time, boolean live) {
    this.frameTime = time;
    this.frameNanos = nanoClock.getAsLong();
    this.live = live;
  }

  /** Starts a live stream's time if it is not running, as when the first frame has no face. */
  synchronized void startClock() {
    setTime(getCurrentTime(), /* live= */ true);
  }

  /** Takes a frame's results. {@code labels} is called only if the primary face is not in view. */
  synchronized void update(
      List<EmotionScores> faces,
      OptionalLong primaryId,
      LongPredicate isPresent,
      Supplier<List<String>> labels) {
    for (var entry : new LinkedHashMap<>(openVisits).entrySet()) {
      long id = entry.getKey();
      if (!isPresent.test(id)) {
        entry.getValue().end();
        openVisits.remove(id);
      } else if (faces.stream().noneMatch(scores -> getFaceId(scores) == id)) {
        entry.getValue().markUnread(getCurrentTime());
      }
    }
    EmotionScores primaryScores = null;
    for (EmotionScores scores : faces) {
      long id = getFaceId(scores);
      OpenVisit visit = openVisits.computeIfAbsent(id, _ -> openVisit(scores));
      visit.update(scores);
      if (primaryId.equals(OptionalLong.of(id))) {
        primaryVisit = visit;
        primaryScores = scores;
      }
    }
    latestScores =
        primaryScores == null
            ? EmotionScores.noFace(getCurrentTime(), labels.get())
            : primaryScores;
  }

  synchronized void endAll() {
    openVisits.values().forEach(OpenVisit::end);
    openVisits.clear();
    latestScores = null;
  }

  synchronized void reset() {
    endAll();
    primaryVisit = null;
    setTime(Duration.ZERO, /* live= */ false);
  }

  synchronized Optional<EmotionScores> getLatestScores() {
    return Optional.ofNullable(latestScores);
  }

  synchronized Mood computeMood(Duration window) {
    return primaryVisit == null
        ? new Mood(Map.of())
        : primaryVisit.computeMoodSince(getCurrentTime().minus(window));
  }

  synchronized String describe(Duration window) {
    return PromptFormatter.format(computeMood(window), getLatestScores());
  }

  private OpenVisit openVisit(EmotionScores first) {
    var visit = new OpenVisit(getFaceId(first), first, events);
    if (primaryVisit != null) {
      visit.inheritHistory(primaryVisit);
    }
    return visit;
  }

  private Duration getCurrentTime() {
    return live ? frameTime.plusNanos(nanoClock.getAsLong() - frameNanos) : frameTime;
  }

  private static long getFaceId(EmotionScores scores) {
    return scores.face().orElseThrow().id();
  }
}
