package dev.mien.benchmarks.server;

import dev.mien.EmotionRecognizer;
import dev.mien.ImageFrame;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.bytedeco.javacpp.Pointer;

/**
 * Opens {@code args[0]} recognizers, {@code args[1]} at a time, and closes each after a frame. They
 * run on sixteen threads, each of which may have its own arena of native memory. Prints the growth
 * in MB after the first twentieth, once every thread has started, and after the first half, by when
 * the JVM's compiler has taken its own memory.
 */
final class Churn {
  private static final int THREAD_COUNT = 16;

  private Churn() {}

  public static void main(String[] args)
      throws IOException, InterruptedException, ExecutionException {
    int count = Integer.parseInt(args[0]);
    int concurrency = Integer.parseInt(args[1]);
    ImageFrame frame = new Webcam().decode(0);
    ExecutorService threads = Executors.newFixedThreadPool(THREAD_COUNT);
    Queue<Future<?>> open = new ArrayDeque<>();
    long startBytes = 0;
    long halfwayBytes = 0;
    try {
      for (int i = 0; i < count || !open.isEmpty(); i++) {
        startBytes = i == Math.max(THREAD_COUNT, count / 20) ? Pointer.physicalBytes() : startBytes;
        halfwayBytes = i == count / 2 ? Pointer.physicalBytes() : halfwayBytes;
        if (i < count) {
          open.add(threads.submit(() -> openPushAndClose(frame)));
        }
        if (i >= concurrency - 1) {
          open.remove().get();
        }
      }
      long endBytes = Pointer.physicalBytes();
      System.out.println((endBytes - startBytes) / 1e6);
      System.out.println((endBytes - halfwayBytes) / 1e6);
    } finally {
      threads.shutdown();
    }
  }

  private static void openPushAndClose(ImageFrame frame) {
    try (EmotionRecognizer recognizer = EmotionRecognizer.create()) {
      Webcam.requireReadable(recognizer.push(frame));
    }
  }
}
