package dev.mien.impl;

import dev.mien.ImageFrame;
import java.time.Duration;
import java.util.function.LongSupplier;

/** Assigns each frame of a stream a monotonic time, and rejects inconsistent timestamps. */
final class StreamClock {
  // Untimed frames that arrive faster than any camera's come from a recording, so each gets the
  // nominal frame duration.
  private static final Duration MAX_RECORDING_STEP = Duration.ofMillis(4);
  private static final Duration RECORDED_FRAME_DURATION = Duration.ofSeconds(1).dividedBy(30);
  private static final Duration MIN_LIVE_FRAME_DURATION = Duration.ofSeconds(1).dividedBy(60);

  private final LongSupplier nanoClock;
  private boolean started;
  private Duration latestTime = Duration.ZERO;
  private Duration elapsed = Duration.ZERO;
  private boolean live;
  private long startNanos;

  StreamClock(LongSupplier nanoClock) {
    this.nanoClock = nanoClock;
  }

  Duration advance(ImageFrame frame) {
    Duration timestamp = frame.time().orElse(null);
    if (!started) {
      started = true;
      live = timestamp == null;
      startNanos = nanoClock.getAsLong();
      latestTime = timestamp == null ? Duration.ZERO : timestamp;
    } else if (live != (timestamp == null)) {
      throw new IllegalArgumentException(
          "Frames with and without a time cannot be mixed: call at(...) on all or on none, or reset() between streams");
    } else if (timestamp == null) {
      long stepNanos = Math.max(0, nanoClock.getAsLong() - startNanos - latestTime.toNanos());
      latestTime = latestTime.plusNanos(stepNanos);
      elapsed =
          elapsed.plusNanos(
              stepNanos < MAX_RECORDING_STEP.toNanos()
                  ? RECORDED_FRAME_DURATION.toNanos()
                  : Math.max(stepNanos, MIN_LIVE_FRAME_DURATION.toNanos()));
    } else if (timestamp.compareTo(latestTime) < 0) {
      throw new IllegalArgumentException(
          "Time went back from "
              + latestTime
              + " to "
              + timestamp
              + ": call reset() to start another stream");
    } else {
      elapsed = elapsed.plus(timestamp.minus(latestTime));
      latestTime = timestamp;
    }
    return latestTime;
  }

  Duration getLatestTime() {
    return latestTime;
  }

  /** Returns the accumulated frame time, which tracking and smoothing use. */
  double getElapsedSeconds() {
    return elapsed.toSeconds() + elapsed.toNanosPart() / 1e9;
  }
}
