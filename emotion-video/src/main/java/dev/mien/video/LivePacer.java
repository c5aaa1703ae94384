package dev.mien.video;

import java.util.function.LongSupplier;

/**
 * Computes when a live frame replaces an unread one. Frames that arrive in a burst wait for the
 * consumer until their presentation time. Timestamps can run ahead of real time, though, so a
 * backlog is also drained at a fixed multiple of the nominal frame rate, whatever they say.
 */
final class LivePacer {
  /** The speed at which a backlog is drained, relative to real time. */
  private static final int CATCH_UP_FACTOR = 2;

  private final double frameIntervalNanos;
  private final LongSupplier nanoClock;
  private long originNanos;
  private long previousTimeNanos;
  private long previousFrameNumber = -1;
  private long deadlineNanos;

  LivePacer(double frameRate, LongSupplier nanoClock) {
    this.frameIntervalNanos = 1e9 / frameRate;
    this.nanoClock = nanoClock;
  }

  /** Returns the deadline, on {@code nanoClock}, of a frame that has just been decoded. */
  long computeDeadlineNanos(long frameNumber, long timeNanos) {
    long nowNanos = nanoClock.getAsLong();
    if (previousFrameNumber < 0) {
      originNanos = nowNanos - timeNanos;
      deadlineNanos = nowNanos;
    } else {
      long nominalStepNanos = Math.round((frameNumber - previousFrameNumber) * frameIntervalNanos);
      long stepNanos = Math.min(timeNanos - previousTimeNanos, nominalStepNanos);
      long catchUpNanos = Math.max(deadlineNanos, nowNanos) + stepNanos / CATCH_UP_FACTOR;
      deadlineNanos = Math.min(originNanos + timeNanos, catchUpNanos);
    }
    previousFrameNumber = frameNumber;
    previousTimeNanos = timeNanos;
    return deadlineNanos;
  }
}
