package dev.mien.video;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Decodes on a background thread into a bounded queue. A live source keeps only one frame. */
final class PrefetchingFrameSource implements FrameSource {
  private static final int MAX_QUEUED_FRAMES = 4;
  private static final long MAX_QUEUED_PIXELS = 9_000_000;

  private final FrameSource source;
  private final @Nullable LivePacer pacer;
  private final Queue<NumberedFrame> queue = new ArrayDeque<>();
  private @Nullable Throwable failure;
  private boolean ended;
  private boolean closed;

  private PrefetchingFrameSource(FrameSource source, @Nullable LivePacer pacer) {
    this.source = source;
    this.pacer = pacer;
  }

  /**
   * Starts reading.
   *
   * @param pacer decides when a frame replaces an unread one; null to keep every frame
   */
  static PrefetchingFrameSource start(FrameSource source, @Nullable LivePacer pacer) {
    PrefetchingFrameSource frames = new PrefetchingFrameSource(source, pacer);
    BackgroundThreads.createThread(frames::prefetchFrames).start();
    return frames;
  }

  @Override
  public synchronized @Nullable NumberedFrame next() throws IOException {
    try {
      while (queue.isEmpty() && !ended && !closed) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted while waiting for a frame");
    }
    notifyAll();
    if (closed || !queue.isEmpty() || failure == null) {
      return queue.poll();
    }
    throw BackgroundThreads.toIoException(failure);
  }

  @Override
  public void close() {
    synchronized (this) {
      closed = true;
      queue.clear();
      notifyAll();
    }
    source.close();
  }

  private void prefetchFrames() {
    try {
      for (NumberedFrame frame = source.next(); frame != null; frame = source.next()) {
        enqueue(frame);
      }
      markEnded(null);
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      markEnded(e);
    }
  }

  private synchronized void enqueue(NumberedFrame next) throws InterruptedException {
    long pixelCount = (long) next.frame().width() * next.frame().height();
    boolean live = pacer != null;
    long capacity = live ? 1 : Math.clamp(MAX_QUEUED_PIXELS / pixelCount, 1, MAX_QUEUED_FRAMES);
    long deadlineNanos =
        pacer == null
            ? 0
            : pacer.computeDeadlineNanos(
                next.number(), next.frame().time().orElseThrow().toNanos());
    while (queue.size() >= capacity && !closed) {
      long remainingNanos = deadlineNanos - System.nanoTime();
      if (!live) {
        wait();
      } else if (remainingNanos > 0) {
        NANOSECONDS.timedWait(this, remainingNanos);
      } else {
        queue.remove();
      }
    }
    if (!closed) {
      queue.add(next);
      notifyAll();
    }
  }

  private synchronized void markEnded(@Nullable Throwable cause) {
    failure = cause;
    ended = true;
    notifyAll();
  }
}
