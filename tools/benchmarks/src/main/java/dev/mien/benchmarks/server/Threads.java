package dev.mien.benchmarks.server;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Simulates a server's request threads. */
final class Threads {
  private Threads() {}

  /** Runs {@code task} on {@code count} new threads, each with its index, and joins them. */
  static void runAndJoin(int count, IntConsumer task) {
    List<CompletableFuture<Void>> started =
        IntStream.range(0, count)
            .mapToObj(
                i -> CompletableFuture.runAsync(() -> task.accept(i), it -> new Thread(it).start()))
            .toList();
    started.forEach(CompletableFuture::join);
  }
}
