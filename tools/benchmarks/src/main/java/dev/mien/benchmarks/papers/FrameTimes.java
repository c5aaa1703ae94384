package dev.mien.benchmarks.papers;

import dev.mien.benchmarks.speed.PushBenchmark;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import smile.math.MathEx;

/** Times {@code push} on the speed benchmark's clip, with each of some models. */
final class FrameTimes {
  private static final int JIT_WARMUP_FRAMES = 8000;
  private static final int WARMUP_FRAMES = 100;
  private static final int TIMED_FRAMES = 300;
  private static final int ROUNDS = 7;

  private FrameTimes() {}

  /**
   * Returns each model's median milliseconds a frame. The rounds are interleaved, so that transient
   * load or JIT compilation affects one round of a few models, and no median.
   */
  static double[] measureMedianMillis(List<Path> models, Path clips) {
    measureMillis(models.get(0), clips, JIT_WARMUP_FRAMES);
    double[][] rounds = new double[models.size()][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      for (int model = 0; model < models.size(); model++) {
        rounds[model][round] = measureMillis(models.get(model), clips, WARMUP_FRAMES);
      }
    }
    return Arrays.stream(rounds).mapToDouble(MathEx::median).toArray();
  }

  private static double measureMillis(Path model, Path clips, int untimedFrames) {
    PushBenchmark stream = PushBenchmark.of(clips, model);
    IntStream.range(0, untimedFrames).forEach(frame -> stream.push());
    long start = System.nanoTime();
    IntStream.range(0, TIMED_FRAMES).forEach(frame -> stream.push());
    double millis = (System.nanoTime() - start) / 1e6 / TIMED_FRAMES;
    stream.close();
    return millis;
  }
}
