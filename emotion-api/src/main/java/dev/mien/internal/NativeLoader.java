package dev.mien.internal;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Loads a group of native libraries once. All loading runs on one thread, for three reasons. An
 * interrupt would break JavaCPP's lock on a library that it is unpacking, and a class that failed
 * to initialize stays broken. OpenCV's importers fill static tables without a lock. And glibc keeps
 * freed memory in the arena of the thread that allocated it, so loading on each of a server's
 * threads in turn would cost 20 MB for each.
 */
public final class NativeLoader {
  private static final Executor LOADER_THREAD =
      Executors.newSingleThreadExecutor(NativeLoader::createThread);

  private final Runnable loadLibraries;
  private @Nullable CompletableFuture<?> loading;

  /** Creates a loader that runs {@code loadLibraries} at most once, on first use. */
  public NativeLoader(Runnable loadLibraries) {
    this.loadLibraries = loadLibraries;
  }

  /** Starts loading unless it has started, and returns without waiting. */
  public synchronized CompletableFuture<?> start() {
    if (loading == null) {
      loading = CompletableFuture.runAsync(loadLibraries, LOADER_THREAD);
    }
    return loading;
  }

  /**
   * Waits, ignoring interrupts, until the libraries are loaded.
   *
   * @param toException converts the cause of a failure, on this call and every later one
   */
  public <E extends Exception> void await(Function<Throwable, E> toException) throws E {
    try {
      start().join();
    } catch (CompletionException e) {
      throw toException.apply(Objects.requireNonNullElse(e.getCause(), e));
    }
  }

  /** Runs {@code task} on the loader thread, ignoring interrupts, and rethrows what it throws. */
  public static <T> T callOnLoaderThread(Supplier<T> task) {
    try {
      return CompletableFuture.supplyAsync(task, LOADER_THREAD).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure ? failure : e;
    }
  }

  /** Runs the static initializers of JavaCPP classes, which load their libraries. */
  public static void initializeClasses(List<Class<?>> classes) {
    for (Class<?> type : classes) {
      try {
        Class.forName(type.getName(), true, type.getClassLoader());
      } catch (ClassNotFoundException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  private static Thread createThread(Runnable task) {
    Thread thread =
        Thread.ofPlatform()
            .name("mien-loader")
            .daemon()
            .inheritInheritableThreadLocals(false)
            .unstarted(task);
    thread.setContextClassLoader(NativeLoader.class.getClassLoader());
    return thread;
  }
}
