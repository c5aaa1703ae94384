package dev.mien.video;

import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;

import org.bytedeco.ffmpeg.avcodec.AVPacket;

/** Removes timestamp discontinuities, such as those where recordings were joined. */
final class TimestampRebaser {
  /** Matroska stores no decoding timestamps, and those that FFmpeg infers may decrease slightly. */
  private static final double DTS_JITTER_SECONDS = 1;

  private final long frameTicks;
  private final double maxBackwardTicks;
  private final double maxForwardTicks;
  private long offsetTicks;
  private long lastDts = AV_NOPTS_VALUE;
  private long maxOutputTimestamp = AV_NOPTS_VALUE;

  /**
   * Creates a rebaser for one stream.
   *
   * @param allowsDiscontinuities whether the format lets timestamps jump, as MPEG-TS does
   * @param maxPauseSeconds the longest step forward that is kept as a pause
   */
  TimestampRebaser(
      double tickSeconds, double frameRate, boolean allowsDiscontinuities, double maxPauseSeconds) {
    frameTicks = Math.max(1, Math.round(1 / frameRate / tickSeconds));
    maxBackwardTicks = allowsDiscontinuities ? 0 : DTS_JITTER_SECONDS / tickSeconds;
    maxForwardTicks = maxPauseSeconds / tickSeconds + frameTicks;
  }

  /** Prevents the jump caused by a seek from being treated as a discontinuity. */
  void resetAfterSeek() {
    lastDts = AV_NOPTS_VALUE;
  }

  /** Shifts the timestamps of {@code packet}, and returns whether it follows a gap that is kept. */
  boolean rebase(AVPacket packet) {
    boolean followsGap = false;
    long dts = packet.dts();
    long pts = packet.pts();
    if (dts != AV_NOPTS_VALUE) {
      double stepTicks = (double) dts - lastDts;
      if (lastDts != AV_NOPTS_VALUE
          && (stepTicks < -maxBackwardTicks || stepTicks > maxForwardTicks)) {
        offsetTicks = maxOutputTimestamp + frameTicks - Math.max(dts, pts);
      } else {
        followsGap = lastDts != AV_NOPTS_VALUE && stepTicks > 1.5 * frameTicks;
      }
      lastDts = dts;
      packet.dts(dts + offsetTicks);
    }
    if (pts != AV_NOPTS_VALUE) {
      packet.pts(pts + offsetTicks);
    }
    maxOutputTimestamp = Math.max(maxOutputTimestamp, Math.max(packet.dts(), packet.pts()));
    return followsGap;
  }
}
