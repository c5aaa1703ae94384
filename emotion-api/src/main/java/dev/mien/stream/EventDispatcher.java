package dev.mien.stream;

import dev.mien.Emotion;
import java.util.function.Consumer;

/**
 * Turns events into calls to a stream's listener and publisher. The calls are queued, so that
 * neither sees a frame's changes half made.
 */
final class EventDispatcher {
  private final StreamListener listener;
  private final Consumer<StreamEvent> publisher;
  private final CallQueue calls;

  EventDispatcher(StreamListener listener, Consumer<StreamEvent> publisher, CallQueue calls) {
    this.calls = calls;
    this.listener = listener;
    this.publisher = publisher;
  }

  void dispatch(StreamEvent event) {
    calls.enqueue(() -> publisher.accept(event));
    long id = event.faceId();
    var time = event.time();
    switch (event) {
      case StreamEvent.Arrived e -> calls.enqueue(() -> listener.arrived(e.first()));
      case StreamEvent.LabelStarted e -> {
        calls.enqueue(() -> listener.labelStarted(id, e.label(), time));
        Emotion.ofLabel(e.label())
            .ifPresent(
                emotion -> calls.enqueue(() -> listener.expressionStarted(id, emotion, time)));
      }
      case StreamEvent.LabelEnded e -> {
        Emotion.ofLabel(e.label())
            .ifPresent(emotion -> calls.enqueue(() -> listener.expressionEnded(id, emotion, time)));
        calls.enqueue(() -> listener.labelEnded(id, e.label(), time));
      }
      case StreamEvent.LookingStarted _ -> calls.enqueue(() -> listener.lookingStarted(id, time));
      case StreamEvent.LookingEnded _ -> calls.enqueue(() -> listener.lookingEnded(id, time));
      case StreamEvent.ActionStarted e ->
          calls.enqueue(() -> listener.actionStarted(id, e.action(), time));
      case StreamEvent.ActionEnded e ->
          calls.enqueue(() -> listener.actionEnded(id, e.action(), time));
      case StreamEvent.GestureDetected e ->
          calls.enqueue(() -> listener.gestureDetected(id, e.gesture(), time));
      case StreamEvent.Left e -> calls.enqueue(() -> listener.left(e.visit()));
    }
  }
}
