package dev.mien.video;

import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;

import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * Assigns each frame its time and number, counting frames that are never decoded. Timestamps are in
 * the stream's time base, and times in nanoseconds from the first frame.
 */
final class Timeline {
  private final double tickNanos;
  private final long frameNanos;
  private final NavigableSet<Long> pendingTimestamps = new TreeSet<>();
  private long originTimestamp = AV_NOPTS_VALUE;
  private long timeNanos = -1;
  private long frameNumber = -1;

  Timeline(double tickSeconds, double frameRate) {
    tickNanos = tickSeconds * 1e9;
    frameNanos = Math.round(1e9 / frameRate);
  }

  /** Registers a packet that holds one frame, which is counted whether or not it is decoded. */
  void addPendingFrame(long timestamp) {
    if (originTimestamp == AV_NOPTS_VALUE) {
      originTimestamp = timestamp;
    }
    pendingTimestamps.add(timestamp);
  }

  /**
   * Advances to a decoded frame. One without a timestamp comes one frame interval after the last.
   */
  void advanceToFrame(long timestamp) {
    if (timestamp == AV_NOPTS_VALUE) {
      timeNanos = hasStarted() ? timeNanos + frameNanos : 0;
    } else {
      if (originTimestamp == AV_NOPTS_VALUE) {
        originTimestamp =
            timestamp - (hasStarted() ? Math.round((timeNanos + frameNanos) / tickNanos) : 0);
      } else if (!hasStarted()) {
        // A recording that starts in mid-stream has frames that refer to ones before its start.
        originTimestamp = Math.min(originTimestamp, timestamp);
        pendingTimestamps.headSet(originTimestamp).clear();
      }
      skipFramesBefore(timestamp);
      pendingTimestamps.remove(timestamp);
      timeNanos = Math.max(timeNanos, toTimeNanos(timestamp));
    }
    frameNumber++;
  }

  /** Counts the pending frames before {@code timestamp} as skipped. */
  void skipFramesBefore(long timestamp) {
    NavigableSet<Long> skipped = pendingTimestamps.headSet(timestamp, false);
    frameNumber += skipped.size();
    skipped.clear();
  }

  /** Discards the pending frames after a seek. */
  void restartAt(long nextFrameNumber) {
    pendingTimestamps.clear();
    frameNumber = nextFrameNumber - 1;
  }

  /** Returns the time of the last known frame before {@code timestamp}. */
  long getTimeBeforeNanos(long timestamp) {
    Long previous = pendingTimestamps.lower(timestamp);
    return previous == null ? timeNanos : toTimeNanos(previous);
  }

  /** Returns the time of the next pending frame, or the current time if there is none. */
  long getNextTimeNanos() {
    return pendingTimestamps.isEmpty()
        ? Math.max(0, timeNanos)
        : toTimeNanos(pendingTimestamps.first());
  }

  /** Returns the time of the latest frame that has been read, decoded or not. */
  long getLastReadTimeNanos() {
    return Math.max(0, getTimeBeforeNanos(Long.MAX_VALUE));
  }

  long toTimeNanos(long timestamp) {
    return Math.round(((double) timestamp - originTimestamp) * tickNanos);
  }

  long toTimestamp(long nanos) {
    return Math.round(originTimestamp + nanos / tickNanos);
  }

  boolean hasStarted() {
    return timeNanos >= 0;
  }

  long getTimeNanos() {
    return timeNanos;
  }

  long getFrameNumber() {
    return frameNumber;
  }
}
