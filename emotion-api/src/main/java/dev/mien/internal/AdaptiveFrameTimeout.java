package dev.mien.internal;

import java.time.Duration;

/**
 * A timeout that scales with the sliding-window maximum of the intervals between frames, so that a
 * caller with a low frame rate does not count as stalled. Not thread-safe.
 */
public final class AdaptiveFrameTimeout {
  private static final int WINDOW_SIZE = 8;
  private static final double TIMEOUT_MULTIPLIER = 2.5;
  private static final double INITIAL_INTERVAL_SECONDS = 4;
  private static final double MAX_INTERVAL_SECONDS = 12;

  private final double[] intervalsSeconds = new double[WINDOW_SIZE];
  private double previousTimeSeconds = Double.NaN;
  private double windowMaxSeconds = INITIAL_INTERVAL_SECONDS;
  private int nextIndex;

  /** Records the timestamp of a frame. */
  public void recordFrame(double timeSeconds) {
    if (!Double.isNaN(previousTimeSeconds)) {
      intervalsSeconds[nextIndex] =
          Math.min(timeSeconds - previousTimeSeconds, MAX_INTERVAL_SECONDS);
      nextIndex = (nextIndex + 1) % intervalsSeconds.length;
      windowMaxSeconds = 0;
      for (double interval : intervalsSeconds) {
        windowMaxSeconds = Math.max(windowMaxSeconds, interval);
      }
    }
    previousTimeSeconds = timeSeconds;
  }

  /**
   * Returns 2.5 times the longest of the last eight intervals, up to 30 s. Before the second frame,
   * it is 10 s.
   *
   * @param minTimeout the lower bound of the result
   */
  public Duration computeTimeout(Duration minTimeout) {
    Duration timeout = Duration.ofNanos(Math.round(TIMEOUT_MULTIPLIER * windowMaxSeconds * 1e9));
    return timeout.compareTo(minTimeout) > 0 ? timeout : minTimeout;
  }
}
