package dev.mien.training.internal.fit;

import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;

/**
 * Runs a task so that its parallel floating-point sums do not depend on the number of processors.
 *
 * <p>Smile's LASVM and logistic regression sum over parallel streams. A stream splits its source
 * according to the parallelism of the pool that it runs in, and each split rounds differently. In a
 * pool with a fixed parallelism, the splits depend on the data alone.
 */
final class DeterministicExecutor {
  private DeterministicExecutor() {}

  /** Runs {@code task} in a new pool with a parallelism of 1, and returns its result. */
  static <T> T call(Callable<T> task) {
    // Joining a ForkJoinTask would let the caller's own pool add a thread while it waits, and so
    // hold more kernel caches in memory than there are processors.
    FutureTask<T> future = new FutureTask<>(task);
    try (ForkJoinPool pool = new ForkJoinPool(1)) {
      pool.execute(future);
      return future.get();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Training was interrupted");
    } catch (ExecutionException e) {
      switch (e.getCause()) {
        case RuntimeException cause -> throw cause;
        case Error cause -> throw cause;
        case null, default -> throw new IllegalStateException(e);
      }
    }
  }
}
