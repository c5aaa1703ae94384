package dev.mien.stream;

import static dev.mien.Emotion.NEUTRAL;
import static dev.mien.stream.FakeRecognizer.createFrame;
import static dev.mien.stream.FakeRecognizer.createPerson;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class MisuseTest extends StreamFixture {
  private static final String[] COMPLETE_VISIT_EVENTS = {
    "1 arrived 0", "1 +NEUTRAL 0", "1 -NEUTRAL 0", "1 left 0"
  };

  @Test
  void deliversAllEventsAndClosesRecognizerWhenListenerThrows() {
    listener.onEvent =
        event -> {
          throw new UnsupportedOperationException(event);
        };

    assertThatThrownBy(() -> pushRecorded(0, createPerson(1, NEUTRAL)))
        .hasMessage("1 arrived 0")
        .hasSuppressedException(new UnsupportedOperationException("1 +NEUTRAL 0"));
    assertThatThrownBy(stream::close).hasMessage("1 -NEUTRAL 0");
    assertThat(listener.events).containsExactly(COMPLETE_VISIT_EVENTS);
    assertThat(recognizer.closeCount).hasValue(1);
  }

  @Test
  void continuesAfterListenerThrowsAndInterruptsStreamThread() throws Exception {
    var thrown = new StackOverflowError();
    listener.onEvent =
        event -> {
          Thread.currentThread().interrupt();
          throw thrown;
        };
    recognizer.visibleFaces = List.of(createPerson(1, NEUTRAL));
    stream.offer(createFrame(1));
    assertThat(listener.failures.take()).isSameAs(thrown);

    stream.offer(createFrame(2));
    assertThat(List.of(listener.grayLevels.take(), listener.grayLevels.take()))
        .containsExactly(1, 2);
  }

  @Test
  void passesUnhandledFailureToUncaughtExceptionHandler() throws Exception {
    var uncaught = new CompletableFuture<Throwable>();
    var failure = new IllegalArgumentException();
    var throwingListener =
        new StreamListener() {
          @Override
          public void frameRead(ImageFrame frame, List<EmotionScores> faces) {
            Thread.currentThread().setUncaughtExceptionHandler((_, e) -> uncaught.complete(e));
            throw failure;
          }
        };
    try (var failingStream = EmotionStream.of(recognizer, throwingListener)) {
      failingStream.offer(createFrame(0));
      assertThat(uncaught.get()).isSameAs(failure);
    }
  }

  @Test
  void listenerMayQueryAndOfferButNotPushOrReset() throws Exception {
    listener.onEvent =
        event -> {
          assertThat(stream.mood(ofSeconds(1)).times()).isEmpty();
          assertThatIllegalStateException()
              .isThrownBy(() -> stream.push(createFrame(0)))
              .withMessageContaining("listener");
          assertThatIllegalStateException()
              .isThrownBy(stream::reset)
              .withMessageContaining("listener");
          stream.offer(createFrame(7));
        };
    pushLive(0, createPerson(1, null));

    assertThat(List.of(listener.grayLevels.take(), listener.grayLevels.take()))
        .containsExactly(0, 7);
  }

  @Test
  void deliversEventsInOrderWhenListenerClosesStream() {
    listener.onEvent = event -> stream.close();
    pushLive(0, createPerson(1, NEUTRAL));

    assertThat(listener.events).containsExactly(COMPLETE_VISIT_EVENTS);
    assertThat(recognizer.closeCount).hasValue(1);
  }

  @Test
  void completesCallsAndPreservesInterruptFlag() {
    Thread.currentThread().interrupt();
    pushLive(0, createPerson(1, NEUTRAL));
    stream.reset();
    stream.close();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(listener.events).containsExactly(COMPLETE_VISIT_EVENTS);
  }

  @Test
  void rejectsCallsAfterClose() {
    stream.close();
    stream.close();

    List<Runnable> calls =
        List.of(
            () -> stream.push(createFrame(0)),
            () -> stream.offer(createFrame(0)),
            () -> stream.mood(ofSeconds(1)),
            stream::reset);
    calls.forEach(call ->
        assertThatIllegalStateException()
            .isThrownBy(call::run)
            .withMessage("The stream is closed"));
    assertThat(recognizer.closeCount).hasValue(1);
  }

  @Test
  void rejectsZeroStallTimeout() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> EmotionStream.of(recognizer, listener, Duration.ZERO));
  }
}
