package dev.mien.benchmarks.server;

import dev.mien.EmotionRecognizer;
import dev.mien.ImageFrame;
import java.io.IOException;
import java.util.Arrays;

/**
 * Prints the milliseconds to open a recognizer and read its first frame, beside one that is in use:
 * the first time, and the median.
 */
final class OpenLatency {
  private OpenLatency() {}

  public static void main(String[] args) throws IOException {
    ImageFrame frame = new Webcam().decode(0);
    double[] millis = new double[200];
    try (EmotionRecognizer first = EmotionRecognizer.create()) {
      for (int i = 0; i < 1000; i++) {
        first.push(frame);
      }
      for (int i = 0; i < millis.length; i++) {
        long start = System.nanoTime();
        try (EmotionRecognizer next = EmotionRecognizer.create()) {
          Webcam.requireReadable(next.push(frame));
          millis[i] = (System.nanoTime() - start) / 1e6;
        }
      }
    }
    System.out.println(millis[0]);
    Arrays.sort(millis);
    System.out.println(millis[millis.length / 2]);
  }
}
