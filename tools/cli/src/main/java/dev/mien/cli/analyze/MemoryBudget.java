package dev.mien.cli.analyze;

import dev.mien.ImageFrame;
import dev.mien.impl.image.ImageDecoder;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;

/**
 * Limits the files that are read concurrently to a budget of half the heap. A file that needs more
 * is read alone. Native memory counts too, because the heap limit is the only available estimate of
 * it.
 */
final class MemoryBudget {
  private static final int MEGABYTE = 1 << 20;

  /** A recognizer's own memory, plus a small image. */
  private static final int MEGABYTES_PER_WORKER = 16;

  /** Two BGR images: the decoder's and the frame, or the frame and its annotated copy. */
  private static final int BYTES_PER_PHOTO_PIXEL = 6;

  /** The read-ahead queue and the decoder's reference frames. */
  private static final int BYTES_PER_VIDEO_PIXEL = 32;

  /** Enough to decode a first frame of 8K. */
  private static final int MEGABYTES_PER_OPENING_VIDEO = 256;

  private static final long MAX_PIXELS_PER_FILE_BYTE = 100;
  private static final long MAX_ESTIMATED_PIXELS = 50_000_000;

  private final int budgetMegabytes;
  private final Semaphore freeMegabytes;
  private final Semaphore openingPermits;

  MemoryBudget(long heapBytes) {
    budgetMegabytes = Math.clamp(heapBytes / 2 / MEGABYTE, 1, Integer.MAX_VALUE);
    // Fair, so that small files cannot starve a large one.
    freeMegabytes = new Semaphore(budgetMegabytes, true);
    openingPermits =
        new Semaphore(Math.max(1, budgetMegabytes / MEGABYTES_PER_OPENING_VIDEO), true);
  }

  /** Returns how many workers fit in the budget. */
  int getMaxWorkerCount() {
    return Math.max(1, budgetMegabytes / MEGABYTES_PER_WORKER);
  }

  /** Blocks until the budget has room for the photo {@code file}. */
  Lease acquireForPhoto(Path file) throws IOException {
    Lease lease = new Lease();
    lease.acquireBytes(BYTES_PER_PHOTO_PIXEL * estimatePixelCount(file) + file.toFile().length());
    return lease;
  }

  /** Blocks until a video may be opened. Its size is unknown until its first frame is decoded. */
  Lease acquireForVideo() throws IOException {
    acquire(openingPermits, 1);
    Lease lease = new Lease();
    lease.holdsOpeningPermit = true;
    return lease;
  }

  /** The part of the budget that one file holds. */
  final class Lease implements AutoCloseable {
    private boolean holdsOpeningPermit;
    private int leasedMegabytes;

    /** At a video's first frame, blocks until the budget has room for frames of that size. */
    void acquireForFrames(ImageFrame frame) throws IOException {
      if (holdsOpeningPermit) {
        acquireBytes((long) BYTES_PER_VIDEO_PIXEL * frame.width() * frame.height());
        releaseOpeningPermit();
      }
    }

    @Override
    public void close() {
      releaseOpeningPermit();
      freeMegabytes.release(leasedMegabytes);
    }

    private void acquireBytes(long bytes) throws IOException {
      int requiredMegabytes = (int) Math.min(budgetMegabytes, bytes / MEGABYTE + 1);
      acquire(freeMegabytes, requiredMegabytes);
      leasedMegabytes = requiredMegabytes;
    }

    private void releaseOpeningPermit() {
      openingPermits.release(holdsOpeningPermit ? 1 : 0);
      holdsOpeningPermit = false;
    }
  }

  private static void acquire(Semaphore semaphore, int permits) throws InterruptedIOException {
    try {
      semaphore.acquire(permits);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted while waiting for memory");
    }
  }

  /** Returns the pixel count in the header, or else an upper estimate from the file's length. */
  private static long estimatePixelCount(Path file) {
    try {
      return (long) Math.min(Integer.MAX_VALUE, Math.abs(ImageDecoder.readPixelCount(file)));
    } catch (IOException _) {
      // The format may be one that only FFmpeg reads. The decoder reports invalid files.
      return Math.min(MAX_ESTIMATED_PIXELS, MAX_PIXELS_PER_FILE_BYTE * file.toFile().length());
    }
  }
}
