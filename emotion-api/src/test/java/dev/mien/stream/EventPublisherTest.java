package dev.mien.stream;

import static java.time.Duration.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mien.EmotionScores;
import dev.mien.Gesture;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

class EventPublisherTest extends StreamFixture {
  private static final class Collector implements Flow.Subscriber<StreamEvent> {
    final BlockingQueue<StreamEvent> events = new LinkedBlockingQueue<>();
    final CompletableFuture<Flow.Subscription> subscription = new CompletableFuture<>();
    final CompletableFuture<List<StreamEvent>> result = new CompletableFuture<>();

    @Override
    public void onSubscribe(Flow.Subscription newSubscription) {
      subscription.complete(newSubscription);
    }

    @Override
    public void onNext(StreamEvent event) {
      events.add(event);
    }

    @Override
    public void onError(Throwable failure) {
      result.completeExceptionally(failure);
    }

    @Override
    public void onComplete() {
      result.complete(List.copyOf(events));
    }

    Collector request(long count) {
      subscription.join().request(count);
      return this;
    }
  }

  @Test
  void deliversBufferedEventsInOrderThenCompletes() throws Exception {
    Collector collector = subscribe();
    var scores = EmotionScores.builder().lookingAtCamera(true).gesture(Gesture.NOD);
    pushScripted(1, scores);
    stream.close();
    assertThat(collector.events).isEmpty();

    assertThat(collector.request(Long.MAX_VALUE).result.get())
        .containsExactly(
            new StreamEvent.Arrived(scores.build()),
            new StreamEvent.LookingStarted(1, ZERO),
            new StreamEvent.LabelStarted(1, "neutral", ZERO),
            new StreamEvent.GestureDetected(1, Gesture.NOD, ZERO),
            new StreamEvent.LabelEnded(1, "neutral", ZERO),
            new StreamEvent.LookingEnded(1, ZERO),
            new StreamEvent.Left(listener.visits.take()));
    assertThat(subscribe().result.get()).isEmpty();
  }

  @Test
  void failsOnlyTheSubscriberThatFallsBehind() throws Exception {
    Collector slow = subscribe();
    Collector fast = subscribe().request(Long.MAX_VALUE);
    pushScripted(1, EmotionScores.builder());
    fast.events.take();
    fast.events.take();
    for (int i = 0; i < EventPublisher.BUFFER_CAPACITY + 10; i++) {
      pushScripted(1, EmotionScores.builder().gesture(Gesture.NOD));
      assertThat(fast.events.take()).isInstanceOf(StreamEvent.GestureDetected.class);
    }

    assertThatThrownBy(slow.result::get)
        .hasCauseInstanceOf(OverloadException.class)
        .hasMessageContaining("1024 events behind");
    stream.close();
    assertThat(fast.result.get()).last().isInstanceOf(StreamEvent.Left.class);
  }

  private Collector subscribe() {
    var collector = new Collector();
    stream.events().subscribe(collector);
    return collector;
  }
}
