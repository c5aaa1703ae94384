package dev.mien.stream;

import static dev.mien.Emotion.NEUTRAL;
import static dev.mien.stream.FakeRecognizer.createFrame;
import static dev.mien.stream.FakeRecognizer.createPerson;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.EmotionScores;
import dev.mien.Gesture;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LiveCameraTest extends StreamFixture {
  private final Semaphore pushStarted = new Semaphore(0);
  private final Semaphore pushPermits = new Semaphore(0);

  @Test
  void readsLatestFrameAndCountsDroppedOnes() throws Exception {
    blockEveryPush();
    byte[] reused = {1};
    stream.offer(createFrame(reused));
    pushStarted.acquire();
    for (reused[0] = 2; reused[0] <= 5; reused[0]++) {
      stream.offer(createFrame(reused));
    }
    assertThat(stream.mood(ofSeconds(1)).top()).isEmpty();
    pushPermits.release(2);

    assertThat(listener.grayLevels.take()).isEqualTo(1);
    assertThat(listener.grayLevels.take()).isEqualTo(5);
    assertThat(stream.droppedFrames()).isEqualTo(3);
  }

  @Test
  void everyOfferedFrameIsReadOrCounted() throws Exception {
    Runnable camera =
        () -> IntStream.range(0, 5000).forEach(level -> stream.offer(createFrame(level)));
    var other = CompletableFuture.runAsync(camera);
    camera.run();
    other.get();
    stream.close();

    assertThat(listener.grayLevels.size() + stream.droppedFrames()).isEqualTo(10_000);
    assertThat(listener.failures).isEmpty();
  }

  @Test
  void endsVisitsOnStreamThreadAfterStall() throws Exception {
    recognizer.visibleFaces = List.of(createPerson(1, NEUTRAL));
    try (var live = EmotionStream.of(recognizer, listener, ofMillis(20))) {
      for (int stalls = 0; stalls < 2; stalls++) {
        live.offer(createFrame(0));
        assertThat(listener.visits.take().faceId()).isEqualTo(1);
      }
    }

    assertThat(listener.events).filteredOn("1 arrived 0"::equals).hasSize(2);
    assertThat(listener.threads)
        .isNotEmpty()
        .allMatch(thread -> thread.isDaemon() && thread.getName().equals("mien-stream"));
  }

  @Test
  void keepsMoodOfSameFaceAcrossStall() throws Exception {
    recognizer.visibleFaces = List.of(createPerson(1, NEUTRAL));
    try (var live =
        new EmotionStream(recognizer, listener, ofMillis(20), recognizer.clockNanos::get)) {
      recognizer.scripted = EmotionScores.builder().gesture(Gesture.NOD);
      live.push(createFrame(0));
      listener.visits.take();
      assertThat(live.latestScores()).isEmpty();
      recognizer.scripted = null;
      setClock(3000);
      live.push(createFrame(0));

      assertThat(live.mood(ofSeconds(5)).gestures()).containsOnlyKeys(Gesture.NOD);
      assertThat(listener.visits.take().mood().gestures()).isEmpty();
    }
  }

  @Test
  void appliesNoStallTimeoutToRecording() throws Exception {
    recognizer.visibleFaces = List.of(createPerson(1, NEUTRAL));
    try (var recording = EmotionStream.of(recognizer, listener, Duration.ofNanos(1))) {
      recording.push(createFrame(0).at(Duration.ZERO));
      Thread.sleep(100);
      assertThat(listener.visits).isEmpty();
    }
  }

  @Test
  void continuesAfterRecognizerRejectsFrame() throws Exception {
    var failure = new IllegalArgumentException("Time went back");
    recognizer.onPush =
        frame -> {
          throw failure;
        };
    stream.offer(createFrame(1));
    assertThat(listener.failures.take()).isSameAs(failure);

    recognizer.onPush = frame -> {};
    stream.offer(createFrame(2));
    assertThat(listener.grayLevels.take()).isEqualTo(2);
  }

  @Test
  void closeWaitsForTheFrameInProgressEvenIfInterrupted() throws Exception {
    blockEveryPush();
    recognizer.visibleFaces = List.of(createPerson(1, NEUTRAL));
    stream.offer(createFrame(1));
    pushStarted.acquire();
    stream.offer(createFrame(2));
    var stillInterrupted = new CompletableFuture<Boolean>();
    var closer =
        new Thread(() -> {
          stream.close();
          stillInterrupted.complete(Thread.interrupted());
        });
    closer.start();
    while (closer.getState() != Thread.State.WAITING) {
      Thread.sleep(1);
    }
    closer.interrupt();
    assertThat(recognizer.closeCount).hasValue(0);
    pushPermits.release();

    assertThat(stillInterrupted.get()).isTrue();
    assertThat(listener.grayLevels).containsExactly(1);
    assertThat(listener.events).endsWith("1 left 0");
    assertThat(stream.droppedFrames()).isEqualTo(1);
    assertThat(recognizer.closeCount).hasValue(1);
  }

  @Test
  void unclosedStreamEndsVisitsAndIsGarbageCollected() throws Exception {
    WeakReference<FakeRecognizer> abandoned = createUnclosedStream();
    assertThat(listener.visits.take().faceId()).isEqualTo(1);
    for (Thread thread : listener.threads) {
      thread.join();
    }
    while (abandoned.get() != null) {
      System.gc();
      Thread.sleep(10);
    }
  }

  private WeakReference<FakeRecognizer> createUnclosedStream() {
    var unreferenced = new FakeRecognizer();
    unreferenced.visibleFaces = List.of(createPerson(1, NEUTRAL));
    EmotionStream.of(unreferenced, listener, ofMillis(20)).offer(createFrame(0));
    return new WeakReference<>(unreferenced);
  }

  private void blockEveryPush() {
    recognizer.onPush =
        frame -> {
          pushStarted.release();
          pushPermits.acquireUninterruptibly();
        };
  }
}
