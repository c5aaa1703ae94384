package dev.mien.stream;

import static dev.mien.Emotion.NEUTRAL;
import static dev.mien.stream.FakeRecognizer.createFrame;
import static dev.mien.stream.FakeRecognizer.createPerson;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ManyStreamsTest extends StreamFixture {
  private static final int CORE_COUNT = Runtime.getRuntime().availableProcessors();

  private final List<EmotionStream> openedStreams = new ArrayList<>();
  private final Set<Thread> readingThreads = ConcurrentHashMap.newKeySet();
  private final Semaphore entered = new Semaphore(0);
  private final CompletableFuture<?> mayReturn = new CompletableFuture<>();
  private final RecordingListener blockingListener = new RecordingListener();

  ManyStreamsTest() {
    blockingListener.onEvent =
        event -> {
          entered.release();
          mayReturn.join();
        };
  }

  @AfterEach
  void closeOthers() {
    mayReturn.complete(null);
    openedStreams.forEach(EmotionStream::close);
  }

  @Test
  void readsThousandStreamsOnPlatformThreadsAndNotifiesOnVirtualThreads() throws Exception {
    for (int i = 0; i < 1000; i++) {
      openStream(listener).offer(createFrame(0));
    }
    for (int i = 0; i < 1000; i++) {
      listener.visits.take();
    }

    assertThat(listener.threads).isNotEmpty().allMatch(Thread::isVirtual);
    assertThat(readingThreads).isNotEmpty().noneMatch(Thread::isVirtual);
    // A thread that has been idle for a second is replaced.
    assertThat(readingThreads).hasSizeLessThan(10 * CORE_COUNT + 20);
  }

  @Test
  void blockedListenerDelaysOnlyItsOwnStream() throws Exception {
    int count = 10 * CORE_COUNT;
    for (int i = 0; i < count; i++) {
      openStream(blockingListener).offer(createFrame(0));
    }
    entered.acquire(count);
    openedStreams.forEach(other -> other.offer(createFrame(0)));

    openStream(listener).offer(createFrame(7));
    assertThat(listener.grayLevels.take()).isEqualTo(7);
    assertThat(listener.visits.take().faceId()).isEqualTo(1);
  }

  @Test
  void listenerBlockedInPushDelaysOnlyItsOwnStream() throws Exception {
    for (int i = 0; i < 2 * CORE_COUNT + 2; i++) {
      EmotionStream pushed = openStream(blockingListener);
      new Thread(() -> pushed.push(createFrame(0))).start();
      entered.acquire();
      pushed.offer(createFrame(0));
    }

    stream.offer(createFrame(7));
    assertThat(listener.grayLevels.take()).isEqualTo(7);
  }

  @Test
  void callsListenerWithContextClassLoaderOfCreator() throws Exception {
    var observedLoader = new CompletableFuture<ClassLoader>();
    listener.onEvent =
        event -> observedLoader.complete(Thread.currentThread().getContextClassLoader());
    ClassLoader originalLoader = Thread.currentThread().getContextClassLoader();
    try (var applicationLoader = new URLClassLoader(new URL[0])) {
      Thread.currentThread().setContextClassLoader(applicationLoader);
      EmotionStream isolated = openStream(listener);
      Thread.currentThread().setContextClassLoader(originalLoader);

      isolated.offer(createFrame(0));
      assertThat(observedLoader.get()).isSameAs(applicationLoader);
    }
  }

  private EmotionStream openStream(StreamListener listener) {
    var isolated = new FakeRecognizer();
    isolated.visibleFaces = List.of(createPerson(1, NEUTRAL));
    isolated.onPush = _ -> readingThreads.add(Thread.currentThread());
    EmotionStream opened = EmotionStream.of(isolated, listener, ofMillis(20));
    openedStreams.add(opened);
    return opened;
  }
}
