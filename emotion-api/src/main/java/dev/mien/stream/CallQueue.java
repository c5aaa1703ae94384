package dev.mien.stream;

import java.util.ArrayDeque;
import java.util.Queue;

/** Deferred calls that are all made, even if some throw. Not thread-safe. */
final class CallQueue {
  private final Queue<Runnable> calls = new ArrayDeque<>();

  void enqueue(Runnable call) {
    calls.add(call);
  }

  /** Makes every call, including those enqueued meanwhile, then rethrows the first failure. */
  void runAll() {
    try {
      while (!calls.isEmpty()) {
        calls.remove().run();
      }
    } catch (Throwable first) {
      while (!calls.isEmpty()) {
        try {
          calls.remove().run();
        } catch (Throwable later) {
          if (!later.equals(first)) {
            first.addSuppressed(later);
          }
        }
      }
      throw first;
    }
  }
}
