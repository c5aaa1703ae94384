package dev.mien.stream;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Flow;
import java.util.concurrent.SubmissionPublisher;

/** Implements {@link EmotionStream#events}. Thread-safe. */
final class EventPublisher implements Flow.Publisher<StreamEvent> {
  static final int BUFFER_CAPACITY = 1024;

  private final Executor executor;
  // One for each subscriber, so that an overflow fails only that subscriber.
  private final List<SubmissionPublisher<StreamEvent>> buffers = new ArrayList<>();
  private boolean closed;

  EventPublisher(Executor executor) {
    this.executor = executor;
  }

  @Override
  public synchronized void subscribe(Flow.Subscriber<? super StreamEvent> subscriber) {
    var buffer = new SubmissionPublisher<StreamEvent>(executor, BUFFER_CAPACITY);
    buffer.subscribe(requireNonNull(subscriber, "subscriber"));
    buffers.removeIf(other -> !other.hasSubscribers());
    buffers.add(buffer);
    if (closed) {
      close();
    }
  }

  /** Never blocks. */
  synchronized void publish(StreamEvent event) {
    buffers.removeIf(buffer -> !buffer.hasSubscribers());
    for (var buffer : buffers) {
      boolean overflowed = buffer.offer(event, null) < 0;
      if (overflowed) {
        buffer.closeExceptionally(
            new OverloadException(OverloadException.Limit.SUBSCRIBER_BUFFER, BUFFER_CAPACITY));
      }
    }
  }

  /** Completes each subscriber once it has taken its buffered events. */
  synchronized void close() {
    closed = true;
    buffers.forEach(SubmissionPublisher::close);
    buffers.clear();
  }
}
