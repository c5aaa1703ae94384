package dev.mien.robustness;

import static dev.mien.robustness.TestImages.REFERENCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.RestingFace;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Phaser;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.bytedeco.javacpp.PointerScope;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Any use of threads, buffers and closing is either safe or throws a clear exception. */
class MisuseTest {
  private static final ImageFrame FACE = ImageFrame.of(REFERENCE);

  @Test
  void createsFirstRecognizersConcurrently() throws Exception {
    assertThat(new ForkedJvm().run(ConcurrentStartup.class)).hasSize(6).containsOnly("HAPPINESS");
  }

  @Test
  void threadsMayShareARecognizer() {
    try (EmotionRecognizer recognizer = EmotionRecognizer.create()) {
      List<EmotionScores> expected = recognizer.analyze(FACE);
      runConcurrently(
          4,
          thread -> {
            for (int iteration = 0; iteration < 8; iteration++) {
              assertThat(recognizer.push(FACE).top()).contains(Emotion.HAPPINESS);
              assertThat(recognizer.analyze(FACE)).isEqualTo(expected);
              recognizer.reset();
            }
            return true;
          });
    }
  }

  @Test
  void recognizersDoNotAffectEachOther() {
    List<ImageFrame> recording = SyntheticRecordings.generate(1, 25);
    List<List<EmotionScores>> expected = SyntheticRecordings.playOnNewRecognizer(recording);

    assertThat(runConcurrently(3, thread -> SyntheticRecordings.playOnNewRecognizer(recording)))
        .containsOnly(expected);
    try (EmotionRecognizer longLived = EmotionRecognizer.create()) {
      for (int i = 0; i < recording.size(); i++) {
        if (i % 10 == 0) {
          SyntheticRecordings.playOnNewRecognizer(SyntheticRecordings.generate(i, 2));
        }
        assertThat(longLived.pushAll(recording.get(i))).isEqualTo(expected.get(i));
      }
    }
  }

  @Test
  void closeFailsConcurrentPushesCleanly() throws InterruptedException {
    for (int trial = 0; trial < 4; trial++) {
      EmotionRecognizer recognizer = EmotionRecognizer.create();
      CountDownLatch pushes = new CountDownLatch(1 + trial);
      CompletableFuture<Void> pushing =
          CompletableFuture.runAsync(() -> {
            while (true) {
              pushes.countDown();
              assertThat(recognizer.push(FACE).top()).contains(Emotion.HAPPINESS);
            }
          });
      pushes.await();
      recognizer.close();

      assertThat(pushing.handle((args, failure) -> failure.getCause()).join())
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContaining("closed");
    }
  }

  @Test
  void rejectsEveryCallAfterClose() {
    EmotionRecognizer recognizer = EmotionRecognizer.create();
    RestingFace resting = recognizer.measureRestingFace(List.of(FACE));
    EmotionScores before = recognizer.push(FACE);
    recognizer.close();
    recognizer.close();

    List<ThrowingCallable> calls =
        List.of(
            () -> recognizer.push(FACE),
            () -> recognizer.pushAll(FACE),
            () -> recognizer.analyze(FACE),
            () -> recognizer.isPresent(1),
            () -> recognizer.restingFace(1),
            () -> recognizer.setRestingFace(1, resting),
            () -> recognizer.measureRestingFace(List.of(FACE)),
            recognizer::reset);
    calls.forEach(assertThatIllegalStateException()::isThrownBy);
    assertThat(before.top()).contains(Emotion.HAPPINESS);
  }

  @Test
  void nullFrameLeavesStreamUnchanged() {
    List<ImageFrame> recording = SyntheticRecordings.generate(2, 4);
    List<List<EmotionScores>> results = new ArrayList<>();
    try (EmotionRecognizer recognizer = EmotionRecognizer.create()) {
      for (ImageFrame frame : recording) {
        assertThatNullPointerException().isThrownBy(() -> recognizer.push(null));
        results.add(recognizer.pushAll(frame));
      }
    }
    assertThat(results).isEqualTo(SyntheticRecordings.playOnNewRecognizer(recording));
  }

  @Test
  void callerMayReuseBufferAfterEachPush() {
    List<ImageFrame> recording = SyntheticRecordings.generate(3, 20);
    int width = recording.get(0).width();
    int height = recording.get(0).height();
    BufferedImage buffer = TestImages.createBlank(width, height);
    List<List<EmotionScores>> results = new ArrayList<>();
    try (EmotionRecognizer recognizer = EmotionRecognizer.create()) {
      for (ImageFrame frame : recording) {
        buffer.setRGB(0, 0, width, height, TestImages.readRgb(frame), 0, width);
        results.add(recognizer.pushAll(ImageFrame.of(buffer).at(frame.time().orElseThrow())));
        TestImages.draw(TestImages.ASTRONAUT, new AffineTransform(), buffer);
      }
    }
    assertThat(results).isEqualTo(SyntheticRecordings.playOnNewRecognizer(recording));
  }

  @Test
  void completesCallsAndPreservesInterruptFlag(@TempDir Path directory) throws IOException {
    Path model = TestImages.FIXTURES.resolve("format-1/network.mien");
    Path saved = directory.resolve("visitor.rest");
    Thread.currentThread().interrupt();
    try (EmotionRecognizer recognizer = EmotionRecognizer.builder().model(model).build()) {
      ImageFrame frame = ImageFrame.read(TestImages.getPath("lzw.tif"));
      assertThat(recognizer.push(frame).top()).isPresent();
      RestingFace resting = recognizer.measureRestingFace(List.of(frame));
      resting.save(saved);
      assertThat(RestingFace.load(saved)).isEqualTo(resting);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void survivesCallersPointerScope() throws IOException {
    EmotionRecognizer recognizer;
    ImageFrame frame;
    List<EmotionScores> inside;
    try (PointerScope scope = new PointerScope()) {
      recognizer = EmotionRecognizer.create();
      frame = ImageFrame.read(TestImages.getPath("plain.png"));
      inside = recognizer.analyze(frame);
      scope.deallocate();
    }
    try (recognizer) {
      assertThat(recognizer.analyze(frame)).isNotEmpty().isEqualTo(inside);
    }
  }

  /** Runs {@code work} on {@code threadCount} threads that start simultaneously. */
  private static <T> List<T> runConcurrently(int threadCount, IntFunction<T> work) {
    Phaser start = new Phaser(threadCount);
    List<CompletableFuture<T>> results =
        IntStream.range(0, threadCount)
            .mapToObj(thread ->
                CompletableFuture.supplyAsync(
                    () -> {
                      start.arriveAndAwaitAdvance();
                      return work.apply(thread);
                    },
                    task -> new Thread(task).start()))
            .toList();
    return results.stream().map(CompletableFuture::join).toList();
  }

  static final class ConcurrentStartup {
    public static void main(String[] args) {
      byte[] png = TestImages.readBytes("plain.png");
      runConcurrently(
              6,
              thread -> {
                ImageFrame frame =
                    thread % 2 == 0 ? ImageFrame.of(REFERENCE) : ImageFrame.decode(png);
                try (EmotionRecognizer recognizer = EmotionRecognizer.create()) {
                  return recognizer.push(frame).top().orElseThrow();
                }
              })
          .forEach(System.out::println);
    }
  }
}
