package dev.mien.stream;

import dev.mien.Action;
import dev.mien.Emotion;
import dev.mien.EmotionScores;
import dev.mien.Gesture;
import dev.mien.ImageFrame;
import java.time.Duration;
import java.util.List;

/**
 * Receives the events of an {@link EmotionStream}. Override the methods that you need.
 *
 * <p>For each person the calls are {@link #arrived}, any number of paired start and end events,
 * then {@link #left}. Times are those of {@link EmotionScores#time}.
 *
 * <p><b>Threads.</b> Calls never overlap, and each happens-before the next. Those caused by {@code
 * push}, {@code reset} or {@code close} are made on the thread that called it, before it returns.
 * Those caused by {@code offer} or a stalled camera are made on a virtual thread named {@code
 * mien-stream}. No frame is scored during a call, so move slow work to another thread, and never
 * wait for a thread that may be in {@code push}, {@code reset} or {@code close}.
 *
 * <p><b>Reentrancy.</b> A listener may use the recognizer, and call {@code offer} and any method
 * that only reads, such as {@code mood}. It may call {@code close}, which returns at once and ends
 * the open visits after the current frame's events. {@code push} and {@code reset} throw {@link
 * IllegalStateException}.
 *
 * <p><b>Exceptions.</b> If a listener throws, no event is lost and the stream continues. Once the
 * other events are delivered, the exception is thrown from {@code push}, {@code reset} or {@code
 * close}, or on a background thread passed to {@link #failed}.
 */
public interface StreamListener {
  /** Someone came into view. The status may not be {@code OK} yet. */
  default void arrived(EmotionScores first) {}

  /** An expression, neutral included, became someone's {@link EmotionScores#top top} one. */
  default void expressionStarted(long faceId, Emotion emotion, Duration time) {}

  /**
   * An expression was replaced by another, or its face left or was not scored for over 0.5 s. In
   * the latter cases the time is that of the last frame which showed it.
   */
  default void expressionEnded(long faceId, Emotion emotion, Duration time) {}

  /** Does as {@link #expressionStarted} for every label, including custom labels. */
  default void labelStarted(long faceId, String label, Duration time) {}

  /** Does as {@link #expressionEnded} for every label, including custom labels. */
  default void labelEnded(long faceId, String label, Duration time) {}

  /** Someone began {@linkplain EmotionScores#isLookingAtCamera looking at the camera}. */
  default void lookingStarted(long faceId, Duration time) {}

  /** Someone looked away, or their face left or was not scored for over 0.5 s. */
  default void lookingEnded(long faceId, Duration time) {}

  /**
   * A smile ({@link Action#SMILE}), a frown ({@link Action#BROW_LOWER}) or raised brows ({@link
   * Action#BROW_RAISE}) have lasted for the action's minimum duration. Other actions cause no
   * events.
   *
   * @param time that of the first frame which showed it, a moment before this call
   */
  default void actionStarted(long faceId, Action action, Duration time) {}

  /** An action that started has ended, or its face left or was not scored for 0.5 s. */
  default void actionEnded(long faceId, Action action, Duration time) {}

  /** Someone {@linkplain EmotionScores#gesture nodded or shook their head}. */
  default void gestureDetected(long faceId, Gesture gesture, Duration time) {}

  /** A track expired, or the stream stalled, was reset or was closed while they were there. */
  default void left(Visit visit) {}

  /**
   * A frame was scored, and its other events have been delivered.
   *
   * @param frame valid only during this call, as its pixels are then reused
   * @param faces as {@link dev.mien.EmotionRecognizer#pushAll} returns them
   */
  default void frameRead(ImageFrame frame, List<EmotionScores> faces) {}

  /**
   * The recognizer or this listener threw on a background thread, where there is no caller to
   * propagate to. By default, the failure goes to that thread's uncaught exception handler.
   */
  default void failed(Throwable failure) {
    EmotionStream.reportUncaught(failure);
  }
}
