package dev.mien.impl.inference;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Values that are created for their first reference, and closed after their last.
 *
 * @param <V> the shared type
 */
public final class ReferenceCountedCache<V> {
  private final Map<Object, Entry> entries = new HashMap<>();
  private final Consumer<V> closer;

  /** Creates a cache that passes each value to {@code closer} once nothing refers to it. */
  public ReferenceCountedCache(Consumer<V> closer) {
    this.closer = closer;
  }

  /** Returns a reference to the value for {@code key}. Creating it blocks no other key. */
  public SharedReference<V> acquire(Object key, Supplier<V> factory) {
    Entry entry = retain(key);
    try {
      return new SharedReference<>(entry.getOrCreate(factory), () -> release(key, entry));
    } catch (RuntimeException | Error e) {
      release(key, entry);
      throw e;
    }
  }

  private synchronized Entry retain(Object key) {
    Entry entry = entries.computeIfAbsent(key, _ -> new Entry());
    entry.referenceCount++;
    return entry;
  }

  private void release(Object key, Entry entry) {
    synchronized (this) {
      if (--entry.referenceCount > 0) {
        return;
      }
      entries.remove(key);
    }
    entry.close();
  }

  private final class Entry {
    private int referenceCount;
    private @Nullable V value;

    synchronized V getOrCreate(Supplier<V> factory) {
      if (value == null) {
        value = factory.get();
      }
      return value;
    }

    synchronized void close() {
      if (value != null) {
        closer.accept(value);
      }
    }
  }
}
