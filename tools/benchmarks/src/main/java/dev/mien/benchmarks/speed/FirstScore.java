package dev.mien.benchmarks.speed;

import dev.mien.EmotionRecognizer;
import dev.mien.ImageFrame;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import org.bytedeco.javacpp.Pointer;

/**
 * A whole program, run in a new JVM, that says how long its first two recognizers took to answer.
 */
public final class FirstScore {
  private FirstScore() {}

  /** Reads the photo named by the argument; prints the first's ms, then the second's ms and MB. */
  public static void main(String[] args) throws IOException {
    try (EmotionRecognizer first = EmotionRecognizer.create()) {
      ImageFrame photo = ImageFrame.read(Path.of(args[0]));
      pushOrFail(first, photo);
      long answeredAt = System.currentTimeMillis();
      long residentBefore = Pointer.physicalBytes();
      long start = System.nanoTime();
      try (EmotionRecognizer second = EmotionRecognizer.create()) {
        pushOrFail(second, photo);
        long secondMillis = (System.nanoTime() - start) / 1_000_000;
        long secondMegabytes = (Pointer.physicalBytes() - residentBefore) / 1_000_000;
        long firstMillis = answeredAt - ManagementFactory.getRuntimeMXBean().getStartTime();
        System.out.println(firstMillis + " " + secondMillis + " " + secondMegabytes);
      }
    }
  }

  private static void pushOrFail(EmotionRecognizer recognizer, ImageFrame photo) {
    if (recognizer.push(photo).top().isEmpty()) {
      throw new IllegalArgumentException("The image given by --photo has no readable face");
    }
  }
}
