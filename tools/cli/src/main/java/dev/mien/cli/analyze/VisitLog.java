package dev.mien.cli.analyze;

import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import dev.mien.Action;
import dev.mien.stream.Mood;
import dev.mien.stream.StreamListener;
import dev.mien.stream.Visit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Records the visits and action events of a whole video. */
final class VisitLog implements StreamListener {
  private final Consumer<Visit> onVisitEnd;
  private final List<Visit> visits = new ArrayList<>();
  private final Map<FaceAction, Duration> startTimes = new HashMap<>();
  private final Map<Long, List<ActionSpan>> spansByFaceId = new HashMap<>();

  private record FaceAction(long faceId, Action action) {}

  private record ActionSpan(Action action, Duration start, Duration end) {}

  VisitLog(Consumer<Visit> onVisitEnd) {
    this.onVisitEnd = onVisitEnd;
  }

  @Override
  public void actionStarted(long faceId, Action action, Duration time) {
    startTimes.put(new FaceAction(faceId, action), time);
  }

  @Override
  public void actionEnded(long faceId, Action action, Duration time) {
    Duration start = requireNonNull(startTimes.remove(new FaceAction(faceId, action)));
    spansByFaceId
        .computeIfAbsent(faceId, _ -> new ArrayList<>())
        .add(new ActionSpan(action, start, time));
  }

  @Override
  public void left(Visit visit) {
    visits.add(visit);
    onVisitEnd.accept(visit);
  }

  /** Returns the ended visits in order of face id. */
  List<Visit> getVisits() {
    return visits.stream().sorted(comparingLong(Visit::faceId)).toList();
  }

  /**
   * Returns {@code part}, a part of a logged visit, with the logged actions that overlap it. An
   * action has a minimum duration and hysteresis, so the frames of the part alone can miss it.
   */
  Visit replaceActions(Visit part) {
    Map<Action, Duration> actionTimes = new EnumMap<>(Action.class);
    for (ActionSpan span : spansByFaceId.getOrDefault(part.faceId(), List.of())) {
      Duration overlap =
          Collections.min(List.of(span.end(), part.end()))
              .minus(Collections.max(List.of(span.start(), part.start())));
      if (overlap.isPositive()) {
        actionTimes.merge(span.action(), overlap, Duration::plus);
      }
    }
    Mood mood = part.mood();
    return new Visit(
        part.faceId(),
        part.start(),
        part.end(),
        new Mood(
            mood.labelTimes(),
            mood.timeLooking(),
            mood.timeTalking(),
            mood.meanValence(),
            mood.blinks(),
            mood.mostPositive(),
            mood.mostNegative(),
            actionTimes,
            mood.gestures()),
        part.startValence(),
        part.endValence());
  }
}
