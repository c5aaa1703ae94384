package dev.mien.examples.screen;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Polls a condition on the user interface. */
final class Await {
  private static final Duration TIMEOUT = Duration.ofSeconds(90);

  private Await() {}

  static void until(String description, BooleanSupplier condition) throws InterruptedException {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - start > TIMEOUT.toNanos()) {
        throw new AssertionError("Timed out after " + TIMEOUT + " waiting for " + description);
      }
      Thread.sleep(200);
    }
  }
}
