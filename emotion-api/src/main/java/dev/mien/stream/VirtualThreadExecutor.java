package dev.mien.stream;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Starts a virtual thread for each task. The thread has the context class loader of the thread that
 * created this executor, since a listener expects its own application's classes.
 */
final class VirtualThreadExecutor implements Executor {
  private final @Nullable ClassLoader loader = Thread.currentThread().getContextClassLoader();

  @Override
  public void execute(Runnable task) {
    // A terminated virtual thread keeps its task, and the JDK may keep the thread. Neither may keep
    // an abandoned stream from being garbage collected.
    var pendingTask = new AtomicReference<@Nullable Runnable>(task);
    Thread thread =
        Thread.ofVirtual()
            .name("mien-stream")
            .inheritInheritableThreadLocals(false)
            .unstarted(() -> requireNonNull(pendingTask.getAndSet(null)).run());
    thread.setContextClassLoader(loader);
    thread.start();
  }
}
