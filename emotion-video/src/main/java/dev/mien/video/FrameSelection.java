package dev.mien.video;

/**
 * Selects the first frame in each slot of {@code 1 / maxFrameRate} seconds, in the range [{@code
 * fromNanos}, {@code toNanos}).
 */
record FrameSelection(long fromNanos, long toNanos, double maxFrameRate) {
  /** Containers round times to milliseconds, which must not move a frame to the previous slot. */
  private static final long ROUNDING_TOLERANCE_NANOS = 1_000_000;

  /** Returns whether a frame is selected, given that there is a frame at {@code previousNanos}. */
  boolean selects(long timeNanos, long previousNanos) {
    return contains(timeNanos)
        && (previousNanos < fromNanos
            || Double.isInfinite(maxFrameRate)
            || getSlotIndex(timeNanos) > getSlotIndex(previousNanos));
  }

  /** Returns this selection on a timeline that starts {@code originNanos} later. */
  FrameSelection relativeTo(long originNanos) {
    return new FrameSelection(
        Math.max(0, fromNanos - originNanos), toNanos - originNanos, maxFrameRate);
  }

  boolean contains(long timeNanos) {
    return timeNanos >= fromNanos && timeNanos < toNanos;
  }

  private double getSlotIndex(long timeNanos) {
    return Math.floor((timeNanos - fromNanos + ROUNDING_TOLERANCE_NANOS) / 1e9 * maxFrameRate);
  }
}
