package dev.mien.impl.inference;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Leases native objects that serve one thread at a time. The first is created eagerly, so a lease
 * never fails. Another is created only when all are leased and memory allows it.
 *
 * @param <T> the pooled type
 */
public final class Pool<T> {
  private static final Logger LOG = LoggerFactory.getLogger(Pool.class);
  // One set of networks, and as much again for the application's own use of JavaCPP.
  private static final long MEMORY_HEADROOM_BYTES = 64 << 20;

  private final Supplier<T> factory;
  // Fair, or a few busy callers could starve the rest.
  private final ReentrantLock lock = new ReentrantLock(true);
  private final Condition released = lock.newCondition();
  // Last in, first out: the object released last is still in the processor's cache.
  private final Deque<T> idle = new ArrayDeque<>();
  private int remainingCapacity;

  /**
   * Code that uses a leased object.
   *
   * @param <T> the pooled type
   * @param <R> the result
   * @param <E> what it may throw
   */
  @FunctionalInterface
  public interface Task<T, R, E extends Exception> {
    R run(T leased) throws E;
  }

  /** Creates a pool of at most {@code sizePerCore} objects for each processor core. */
  public Pool(int sizePerCore, Supplier<T> factory) {
    this.factory = factory;
    idle.push(factory.get());
    remainingCapacity = sizePerCore * Runtime.getRuntime().availableProcessors() - 1;
  }

  /** Runs {@code task} on an object, waiting through any interrupt until one is idle. */
  public <R, E extends Exception> R lease(Task<T, R, E> task) throws E {
    T leased = acquire();
    try {
      return task.run(leased);
    } finally {
      release(leased);
    }
  }

  /** Removes and returns the idle objects, for the caller to close. */
  public List<T> drain() {
    lock.lock();
    try {
      List<T> drained = List.copyOf(idle);
      idle.clear();
      return drained;
    } finally {
      lock.unlock();
    }
  }

  private T acquire() {
    T available = takeOrReserve();
    if (available != null) {
      return available;
    }
    try {
      return factory.get();
    } catch (RuntimeException | OutOfMemoryError e) {
      LOG.warn(
          "Calls will wait for each other, because the pool cannot allocate another object", e);
      stopGrowing();
      return acquire();
    }
  }

  private void release(T leased) {
    lock.lock();
    try {
      idle.push(leased);
      released.signal();
    } finally {
      lock.unlock();
    }
  }

  /** Returns null after reserving capacity for a new object, too slow to create under the lock. */
  private @Nullable T takeOrReserve() {
    lock.lock();
    try {
      while (idle.isEmpty()) {
        if (remainingCapacity > 0 && hasMemoryHeadroom()) {
          remainingCapacity--;
          return null;
        }
        released.awaitUninterruptibly();
      }
      return idle.pop();
    } finally {
      lock.unlock();
    }
  }

  private void stopGrowing() {
    lock.lock();
    try {
      remainingCapacity = 0;
    } finally {
      lock.unlock();
    }
  }

  /** Past its limit, JavaCPP collects garbage for a second before it refuses an allocation. */
  private static boolean hasMemoryHeadroom() {
    long limit = Pointer.maxPhysicalBytes();
    return limit <= 0 || Pointer.physicalBytes() + MEMORY_HEADROOM_BYTES < limit;
  }
}
