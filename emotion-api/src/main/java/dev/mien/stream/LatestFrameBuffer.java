package dev.mien.stream;

import dev.mien.ImageFrame;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A lock-free buffer for one frame. A camera needs at most three copies: one being filled, one
 * pending and one being read. Free storage is held weakly, so that a server's thousand streams do
 * not each retain an image between frames.
 */
final class LatestFrameBuffer {
  /** A frame, and the storage that holds its pixels. */
  record Copy(ImageFrame frame, Storage storage) {}

  static final class Storage {
    private ByteBuffer buffer = ByteBuffer.allocate(0);

    private ByteBuffer ensureCapacity(int byteCount) {
      if (buffer.capacity() < byteCount) {
        buffer = ByteBuffer.allocate(byteCount);
      }
      return buffer;
    }
  }

  private final AtomicReference<@Nullable Copy> pending = new AtomicReference<>();
  private final Queue<Reference<Storage>> freeStorage = new ConcurrentLinkedQueue<>();
  private final AtomicLong droppedCount = new AtomicLong();

  /** Replaces the pending frame with a copy of {@code frame}. Returns true if there was none. */
  boolean put(ImageFrame frame) {
    Storage storage = acquireStorage();
    Copy stale = pending.getAndSet(new Copy(frame.copy(storage::ensureCapacity), storage));
    drop(stale);
    return stale == null;
  }

  /** Removes the pending frame. The caller may {@link #recycle} it after use. */
  Optional<Copy> take() {
    return Optional.ofNullable(pending.getAndSet(null));
  }

  void recycle(Copy copy) {
    freeStorage.add(new WeakReference<>(copy.storage));
  }

  void dropPending() {
    drop(pending.getAndSet(null));
  }

  /** Drops the pending frame, and releases the images in the free storage. */
  void clear() {
    dropPending();
    freeStorage.clear();
  }

  long getDroppedCount() {
    return droppedCount.get();
  }

  private Storage acquireStorage() {
    Reference<Storage> next = freeStorage.poll();
    Storage reused = next == null ? null : next.get();
    return reused == null ? new Storage() : reused;
  }

  private void drop(@Nullable Copy stale) {
    if (stale != null) {
      droppedCount.incrementAndGet();
      recycle(stale);
    }
  }
}
