package dev.mien.stream;

import dev.mien.Action;
import dev.mien.EmotionScores;
import dev.mien.Gesture;
import java.time.Duration;

/**
 * An event of {@link EmotionStream#events}. Each type corresponds to a call to a {@link
 * StreamListener}, which says when it happens. Immutable.
 */
public sealed interface StreamEvent {
  /** Returns the {@link dev.mien.Face#id} of the face that the event is about. */
  long faceId();

  /** Returns the time of the event, as {@link EmotionScores#time} counts it. */
  Duration time();

  /** See {@link StreamListener#arrived}. */
  record Arrived(EmotionScores first) implements StreamEvent {
    @Override
    public long faceId() {
      return first.face().orElseThrow().id();
    }

    @Override
    public Duration time() {
      return first.time();
    }
  }

  /** See {@link StreamListener#labelStarted}. */
  record LabelStarted(long faceId, String label, Duration time) implements StreamEvent {}

  /** See {@link StreamListener#labelEnded}. */
  record LabelEnded(long faceId, String label, Duration time) implements StreamEvent {}

  /** See {@link StreamListener#lookingStarted}. */
  record LookingStarted(long faceId, Duration time) implements StreamEvent {}

  /** See {@link StreamListener#lookingEnded}. */
  record LookingEnded(long faceId, Duration time) implements StreamEvent {}

  /** See {@link StreamListener#actionStarted}. */
  record ActionStarted(long faceId, Action action, Duration time) implements StreamEvent {}

  /** See {@link StreamListener#actionEnded}. */
  record ActionEnded(long faceId, Action action, Duration time) implements StreamEvent {}

  /** See {@link StreamListener#gestureDetected}. */
  record GestureDetected(long faceId, Gesture gesture, Duration time) implements StreamEvent {}

  /** See {@link StreamListener#left}. */
  record Left(Visit visit) implements StreamEvent {
    @Override
    public long faceId() {
      return visit.faceId();
    }

    @Override
    public Duration time() {
      return visit.end();
    }
  }
}
