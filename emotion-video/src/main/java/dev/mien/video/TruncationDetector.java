package dev.mien.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_CORRUPT;
import static org.bytedeco.ffmpeg.global.avformat.AVFMT_DURATION_FROM_STREAM;
import static org.bytedeco.ffmpeg.global.avformat.avformat_index_get_entries_count;
import static org.bytedeco.ffmpeg.global.avformat.avformat_index_get_entry;
import static org.bytedeco.ffmpeg.global.avformat.avio_size;
import static org.bytedeco.ffmpeg.global.avformat.avio_tell;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.AV_TIME_BASE;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;

import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIndexEntry;
import org.bytedeco.ffmpeg.avformat.AVStream;

/**
 * Detects truncation and unreadable ranges, for which FFmpeg mostly returns no error. It uses
 * FFmpeg's log, the packet flags, the index and the declared duration.
 */
final class TruncationDetector {
  /** Intact files can end this much before their declared duration, from rounding and padding. */
  private static final double DURATION_TOLERANCE_SECONDS = 0.1;

  private static final long NO_POSITION = Long.MAX_VALUE;

  private double lastStartSeconds;
  private double endSeconds;
  private long errorPosition = NO_POSITION;
  private boolean skippedData;
  private boolean lastPacketCorrupt;
  private boolean truncationLogged;

  /** Handles a logged error. FFmpeg reads ahead, so it may concern a packet not yet returned. */
  void onLogError(AVFormatContext format, String line) {
    if (format.pb() != null && line.startsWith("[" + format.iformat().name().getString() + " @")) {
      errorPosition = Math.min(errorPosition, avio_tell(format.pb()));
      truncationLogged |= line.contains("ended prematurely");
    }
  }

  /** Handles the result code and packet of a read. */
  void onPacketRead(int result, AVPacket packet) {
    if (result < 0) {
      lastPacketCorrupt |= result != AVERROR_EOF;
      return;
    }
    lastPacketCorrupt = (packet.flags() & AV_PKT_FLAG_CORRUPT) != 0;
    if (packet.pos() >= errorPosition) {
      skippedData = true;
      errorPosition = NO_POSITION;
      truncationLogged = false;
    }
  }

  /** Records the time at which {@code packet} ends. */
  void recordEndTime(AVFormatContext format, AVPacket packet) {
    long timestamp = Math.max(packet.pts(), packet.dts());
    if (timestamp != AV_NOPTS_VALUE) {
      double tickSeconds = av_q2d(format.streams(packet.stream_index()).time_base());
      double startSeconds = timestamp * tickSeconds;
      // A packet without a duration is assumed to last as long as the previous one.
      double durationSeconds =
          packet.duration() > 0 ? packet.duration() * tickSeconds : startSeconds - lastStartSeconds;
      lastStartSeconds = Math.max(lastStartSeconds, startSeconds);
      endSeconds = Math.max(endSeconds, startSeconds + Math.max(0, durationSeconds));
    }
  }

  /** Returns whether the demuxer has skipped unreadable bytes since the last call. */
  boolean pollSkippedData() {
    boolean result = skippedData;
    skippedData = false;
    return result;
  }

  /** Returns whether the input is truncated. Call it after the last packet. */
  boolean isTruncated(AVFormatContext format, boolean checkDuration) {
    boolean truncated = lastPacketCorrupt || truncationLogged;
    if (checkDuration && format.duration_estimation_method() == AVFMT_DURATION_FROM_STREAM) {
      truncated |=
          endSeconds < format.duration() / (double) AV_TIME_BASE - DURATION_TOLERANCE_SECONDS;
    }
    long fileBytes = format.pb() == null ? 0 : avio_size(format.pb());
    for (int i = 0; i < format.nb_streams() && fileBytes > 0; i++) {
      AVStream stream = format.streams(i);
      AVIndexEntry lastEntry =
          avformat_index_get_entry(stream, avformat_index_get_entries_count(stream) - 1);
      truncated |= lastEntry != null && lastEntry.pos() + lastEntry.size() > fileBytes;
    }
    return truncated;
  }
}
