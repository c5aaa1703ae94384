package dev.mien.stream;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The platform threads, one for each core, that decode and read frames for every stream.
 *
 * <p>A virtual thread occupies its carrier for the whole of a native call, and the scheduler does
 * not preempt. Frames read on virtual threads would therefore starve the application's own under
 * load. The threads end after a second without work, so none outlives its application.
 */
final class ComputePool {
  private static final int THREAD_COUNT = Math.max(2, Runtime.getRuntime().availableProcessors());
  private static final ThreadPoolExecutor EXECUTOR =
      new ThreadPoolExecutor(
          THREAD_COUNT,
          THREAD_COUNT,
          1,
          SECONDS,
          new LinkedBlockingQueue<>(),
          Thread.ofPlatform()
              .name("mien-compute")
              .daemon()
              .inheritInheritableThreadLocals(false)
              .factory());

  static {
    EXECUTOR.allowCoreThreadTimeOut(true);
  }

  private ComputePool() {}

  /**
   * Runs {@code task} in first-in, first-out order with the caller's context class loader, and
   * waits for it uninterruptibly. Whatever it throws is rethrown unchanged.
   */
  static <T> T call(Supplier<T> task) {
    ClassLoader callerLoader = Thread.currentThread().getContextClassLoader();
    try {
      return CompletableFuture.supplyAsync(() -> runTask(task, callerLoader), EXECUTOR).join();
    } catch (CompletionException e) {
      throw ComputePool.<RuntimeException>rethrow(requireNonNullElse(e.getCause(), e));
    }
  }

  private static <T> T runTask(Supplier<T> task, @Nullable ClassLoader loader) {
    Thread thread = Thread.currentThread();
    thread.setContextClassLoader(loader);
    try {
      return task.get();
    } finally {
      thread.setContextClassLoader(ComputePool.class.getClassLoader());
    }
  }

  // Kotlin and Scala code throws checked exceptions without declaring them.
  @SuppressWarnings("unchecked")
  private static <E extends Throwable> RuntimeException rethrow(Throwable failure) throws E {
    throw (E) failure;
  }
}
