package dev.mien.robustness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.EmotionRecognizer;
import dev.mien.ImageFrame;
import dev.mien.MienException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.bytedeco.javacpp.Pointer;
import org.junit.jupiter.api.Test;

/** Native memory is freed on close, or by the garbage collector if a recognizer is never closed. */
class LeakTest {
  private static final long MAX_GROWTH_KB = 20 * 1024;

  /** The long run is this test with {@code -Dmien.frames=1000000 -Dmien.recognizers=1000}. */
  @Test
  void residentMemoryDoesNotGrow() throws Exception {
    int frameCount = Integer.getInteger("mien.frames", 480);
    int recognizerCount = Integer.getInteger("mien.recognizers", 20);
    // The heap is pre-touched, so only a native leak raises resident memory; a heap leak exhausts
    // it.
    ForkedJvm jvm =
        new ForkedJvm()
            .withOptions("-Xms128m", "-Xmx128m", "-XX:+AlwaysPreTouch", "-XX:+DisableExplicitGC")
            .withOptions("-Dorg.bytedeco.javacpp.noPointerGC=true")
            .withTimeout(
                Duration.ofMinutes(10).plusSeconds(frameCount / 10 + 2L * recognizerCount));

    List<String> lines = jvm.run(SoakRunner.class, frameCount, recognizerCount);

    lines.forEach(System.out::println);
    assertThat(parseLastNumber(lines.get(0))).as(lines.get(0)).isLessThan(MAX_GROWTH_KB);
    assertThat(parseLastNumber(lines.get(1))).as(lines.get(1)).isGreaterThan(frameCount / 100);
    assertThat(parseLastNumber(lines.get(2))).as(lines.get(2)).isLessThan(MAX_GROWTH_KB);
  }

  @Test
  void onlyUnclosedRecognizerReliesOnGarbageCollector() throws Exception {
    assertThat(new ForkedJvm().withOptions("-Xmn256m").run(CountObjects.class))
        .containsExactly("closed 0", "failed 0", "forgotten true", "collected 0");
  }

  private static long parseLastNumber(String line) {
    return Long.parseLong(line.substring(line.lastIndexOf(' ') + 1));
  }

  /** Counts the native objects that JavaCPP knows of. */
  static final class CountObjects {
    public static void main(String[] args) throws InterruptedException {
      ImageFrame face = ImageFrame.decode(TestImages.readBytes("plain.png"));
      long before = Pointer.totalCount();
      try (EmotionRecognizer recognizer = EmotionRecognizer.create()) {
        recognizer.push(face);
        recognizer.analyze(ImageFrame.decode(TestImages.readBytes("baseline.jpg")));
      }
      try (EmotionRecognizer recognizer =
          EmotionRecognizer.builder().model(OldFilesTest.getModelPath("format-2/lstm")).build()) {
        recognizer.push(face);
      }
      System.out.println("closed " + (Pointer.totalCount() - before));
      try {
        ImageFrame.decode(Arrays.copyOf(TestImages.readBytes("progressive.jpg"), 4000));
      } catch (MienException e) {
        System.out.println("failed " + (Pointer.totalCount() - before));
      }
      System.out.println("forgotten " + (openWithoutClosing(face) > before));
      for (int attempt = 0; attempt < 600 && Pointer.totalCount() > before; attempt++) {
        System.gc();
        Thread.sleep(50);
      }
      System.out.println("collected " + (Pointer.totalCount() - before));
    }

    private static long openWithoutClosing(ImageFrame face) {
      EmotionRecognizer recognizer = EmotionRecognizer.create();
      long whileOpen = Pointer.totalCount();
      recognizer.push(face);
      return whileOpen;
    }
  }
}
