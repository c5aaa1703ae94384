package dev.mien.impl.inference;

import java.lang.ref.Cleaner;

/**
 * One counted reference to a cached value, released when it is closed or garbage-collected.
 *
 * @param <V> the shared type
 */
public final class SharedReference<V> implements AutoCloseable {
  private static final Cleaner CLEANER = Cleaner.create();

  private final V value;
  private final Cleaner.Cleanable cleanable;

  SharedReference(V value, Runnable release) {
    this.value = value;
    this.cleanable = CLEANER.register(this, release);
  }

  /** Returns the value, which is valid while this reference is open and reachable. */
  public V get() {
    return value;
  }

  /** Releases the reference. Closing again does nothing. */
  @Override
  public void close() {
    cleanable.clean();
  }
}
