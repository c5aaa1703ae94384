package dev.mien.benchmarks.server;

import dev.mien.EmotionRecognizer;
import dev.mien.stream.EmotionStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Some streams, each on its own thread, decode JPEGs and push them. Prints the frames a second at
 * full load, the 99th percentile in ms at that load and at half of it, the throughput of plain
 * arithmetic, and the cores that were busy.
 */
final class Throughput {
  // A stream's first frames search the whole image, and the compiler is busy for longer still.
  private static final int WARM_UP_FRAMES = 40;
  private static final double SECONDS = 5;

  private final Webcam webcam = new Webcam();
  private final List<EmotionStream> streams;
  private final int[] frameCounts;

  private Throughput(int count) throws IOException {
    streams =
        Stream.generate(() -> EmotionStream.of(EmotionRecognizer.create())).limit(count).toList();
    frameCounts = new int[count];
  }

  public static void main(String[] count) throws IOException {
    Throughput trial = new Throughput(Integer.parseInt(count[0]));
    Threads.runAndJoin(
        trial.streams.size(),
        stream -> IntStream.range(0, WARM_UP_FRAMES).forEach(_ -> trial.push(stream)));
    long start = System.nanoTime();
    double startCpuSeconds = getCpuSeconds();
    double[] fullLoad = trial.measureLatencies(SECONDS, 0);
    double seconds = (System.nanoTime() - start) / 1e9;
    double cores = (getCpuSeconds() - startCpuSeconds) / seconds;
    double rate = fullLoad.length / seconds;
    double[] halfLoad = trial.measureLatencies(SECONDS, (long) (2e9 * trial.streams.size() / rate));
    System.out.println(rate);
    System.out.println(fullLoad[fullLoad.length * 99 / 100]);
    System.out.println(halfLoad[halfLoad.length * 99 / 100]);
    System.out.println(measureArithmeticRounds());
    System.out.println(cores);
  }

  private static double getCpuSeconds() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos() / 1e9;
  }

  /** Returns each frame's ms from when it was due, in order. With no period, that is at once. */
  private double[] measureLatencies(double seconds, long periodNanos) {
    Queue<Double> millis = new ConcurrentLinkedQueue<>();
    // Time for the threads to start.
    long start = System.nanoTime() + periodNanos / 2;
    long end = start + (long) (seconds * 1e9);
    Threads.runAndJoin(
        streams.size(),
        stream -> {
          long deadlineNanos = start + periodNanos * stream / streams.size();
          while (deadlineNanos - end < 0) {
            LockSupport.parkNanos(deadlineNanos - System.nanoTime());
            push(stream);
            long now = System.nanoTime();
            millis.add((now - deadlineNanos) / 1e6);
            deadlineNanos = periodNanos == 0 ? now : deadlineNanos + periodNanos;
          }
        });
    return millis.stream().mapToDouble(Double::doubleValue).sorted().toArray();
  }

  /** The frames have times, ten to a second, so that the search costs the same at any load. */
  private void push(int stream) {
    int frame = frameCounts[stream]++;
    var image = webcam.decode(frame).at(Duration.ofMillis(100L * frame));
    Webcam.requireReadable(streams.get(stream).push(image).get(0));
  }

  /** A control for what the cores themselves give: rounds of multiplying arrays in 1.5 s. */
  private static long measureArithmeticRounds() {
    LongAdder rounds = new LongAdder();
    DoubleAdder sink = new DoubleAdder();
    long start = System.nanoTime();
    Threads.runAndJoin(
        4,
        _ -> {
          float[] values = new float[4096];
          for (long now = 0; now < 2_000_000_000L; now = System.nanoTime() - start) {
            for (int i = 0; i < 50; i++) {
              multiply(values);
            }
            rounds.add(now > 500_000_000L ? 1 : 0);
          }
          sink.add(values[0]);
        });
    return rounds.sum();
  }

  private static void multiply(float[] values) {
    for (int i = 0; i < values.length; i++) {
      values[i] = values[i] * 0.5f + 1;
    }
  }
}
