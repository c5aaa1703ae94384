package dev.mien.stream;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.concurrent.Executor;

/**
 * Runs a callback when a timeout passes without a {@link #restart}. A virtual thread waits for the
 * deadline, and exists only while the timer is armed. Thread-safe.
 */
final class IdleTimer {
  private final Executor executor;
  private final Runnable onExpiry;
  private long startNanos;
  private long timeoutNanos;
  private boolean armed;
  private boolean waiting;

  /** {@code onExpiry} can race with a restart, so it must check {@link #isExpired} itself. */
  IdleTimer(Executor executor, Runnable onExpiry) {
    this.executor = executor;
    this.onExpiry = onExpiry;
  }

  synchronized void restart(Duration timeout) {
    long previousTimeoutNanos = timeoutNanos;
    timeoutNanos = NANOSECONDS.convert(timeout);
    startNanos = System.nanoTime();
    armed = true;
    if (!waiting) {
      executor.execute(() -> {
        if (awaitExpiry()) {
          onExpiry.run();
        }
      });
      waiting = true;
    } else if (timeoutNanos < previousTimeoutNanos) {
      notifyAll();
    }
  }

  synchronized void cancel() {
    armed = false;
    notifyAll();
  }

  synchronized boolean isExpired() {
    return armed && getRemainingNanos() <= 0;
  }

  /** Returns false if the timer was canceled. */
  private synchronized boolean awaitExpiry() {
    while (armed && !isExpired()) {
      try {
        NANOSECONDS.timedWait(this, getRemainingNanos());
      } catch (InterruptedException _) {
        // Only cancel() may end the wait: otherwise the timeout would be lost.
      }
    }
    waiting = false;
    return armed;
  }

  private long getRemainingNanos() {
    return timeoutNanos - (System.nanoTime() - startNanos);
  }
}
