package dev.mien.spring;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;

/** Counts the upload endpoint's outcomes, without depending on Micrometer. */
final class UploadCounters {
  private final AtomicLong frameCount = new AtomicLong();
  private final AtomicLongArray rejectionCounts =
      new AtomicLongArray(RejectionReason.values().length);

  void recordFrame() {
    frameCount.incrementAndGet();
  }

  void recordRejection(RejectionReason reason) {
    rejectionCounts.incrementAndGet(reason.ordinal());
  }

  long getFrameCount() {
    return frameCount.get();
  }

  long getRejectionCount(RejectionReason reason) {
    return rejectionCounts.get(reason.ordinal());
  }
}
