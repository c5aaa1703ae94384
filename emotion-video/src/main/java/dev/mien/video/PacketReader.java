package dev.mien.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_VP8;
import static org.bytedeco.ffmpeg.global.avcodec.AV_FIELD_PROGRESSIVE;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_CORRUPT;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_DISCARD;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_KEY;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_clone;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_move_ref;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;

import java.util.ArrayDeque;
import java.util.Queue;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.jspecify.annotations.Nullable;

/** Reads the packets of the video stream, and registers each on the {@link Timeline}. */
final class PacketReader implements AutoCloseable {
  /** Limits memory while seeking in a video with few key frames. */
  private static final long MAX_BUFFERED_BYTES = 64 << 20;

  /** How many packets before a gap the corrupt flag that belongs to it may appear. */
  private static final int CORRUPTION_WINDOW_PACKETS = 4;

  private final Input input;
  private final AVStream stream;
  private final Timeline timeline;
  private final DamageReport damage;
  private final TimestampRebaser rebaser;
  private final @Nullable MissingChunkDetector missingChunkDetector;
  private final AVPacket packet = av_packet_alloc();
  private final Queue<AVPacket> bufferedPackets = new ArrayDeque<>();
  private long bufferedBytes;
  private boolean oneFramePerPacket;
  private boolean sawKeyFrame;
  private long leadingPacketCount;
  private int corruptionCountdown;
  private boolean seekPending;
  private boolean ended;

  PacketReader(Input input, AVStream stream, Timeline timeline, DamageReport damage) {
    this.input = input;
    this.stream = stream;
    this.timeline = timeline;
    this.damage = damage;
    rebaser =
        new TimestampRebaser(
            av_q2d(stream.time_base()),
            input.estimateFrameRate(stream),
            input.allowsDiscontinuities(),
            input.getMaxPauseSeconds());
    missingChunkDetector = input.hasFormat("avi") ? new MissingChunkDetector(stream) : null;
    // An interlaced packet may hold one field, and a VP8 packet a frame that is never presented.
    AVCodecParameters codec = stream.codecpar();
    oneFramePerPacket =
        codec.field_order() <= AV_FIELD_PROGRESSIVE && codec.codec_id() != AV_CODEC_ID_VP8;
  }

  /** Returns the next packet, valid until the next call, or null after the last. */
  @Nullable AVPacket next() {
    AVPacket first = bufferedPackets.poll();
    if (first == null) {
      return readAndRegisterPacket() ? packet : null;
    }
    av_packet_unref(packet);
    av_packet_move_ref(packet, first);
    av_packet_free(first);
    return packet;
  }

  /** Returns whether each packet is one timestamped frame, and so can be counted undecoded. */
  boolean hasOneFramePerPacket() {
    return oneFramePerPacket;
  }

  /** Returns how many packets came before the first key frame, and so cannot be decoded. */
  long getLeadingPacketCount() {
    return leadingPacketCount;
  }

  /**
   * Advances to the last key frame at or before {@code timeNanos}.
   *
   * @return whether any packet was skipped, in which case the decoder must be flushed
   */
  boolean seek(long timeNanos) {
    seekPending =
        oneFramePerPacket
            && Mp4SampleIndex.seekToKeyFrame(input, stream, timeline.toTimestamp(timeNanos));
    ended &= !seekPending;
    boolean skippedPackets = seekPending;
    while (oneFramePerPacket && bufferedBytes < MAX_BUFFERED_BYTES && readAndRegisterPacket()) {
      boolean beforeTarget = oneFramePerPacket && timeline.toTimeNanos(packet.pts()) <= timeNanos;
      if (beforeTarget && isKeyFrame()) {
        skippedPackets = true;
        clearBuffer();
        timeline.skipFramesBefore(packet.pts());
      }
      bufferedPackets.add(av_packet_clone(packet));
      bufferedBytes += packet.size();
      if (!beforeTarget) {
        break;
      }
    }
    return skippedPackets;
  }

  @Override
  public void close() {
    clearBuffer();
    av_packet_free(packet);
  }

  private boolean readAndRegisterPacket() {
    if (!readVideoPacket()) {
      return false;
    }
    if (seekPending) {
      seekPending = false;
      rebaser.resetAfterSeek();
      timeline.restartAt(Mp4SampleIndex.countFramesBefore(stream, packet.pos()));
    }
    detectUnreadableRange(rebaser.rebase(packet));
    sawKeyFrame |= isKeyFrame();
    oneFramePerPacket &= packet.pts() != AV_NOPTS_VALUE;
    if (!sawKeyFrame) {
      leadingPacketCount++;
    } else if (oneFramePerPacket && (packet.flags() & AV_PKT_FLAG_DISCARD) == 0) {
      timeline.addPendingFrame(packet.pts());
    }
    return true;
  }

  private boolean readVideoPacket() {
    while (!ended && input.read(packet)) {
      // An empty packet would signal the end of the stream to the decoder.
      boolean isVideo = packet.stream_index() == stream.index() && packet.size() > 0;
      if (isVideo && missingChunkDetector != null) {
        missingChunkDetector.correctTimestamps(packet, this::recordMissingFrame);
      }
      input.recordEndTime(packet);
      if (isVideo) {
        return true;
      }
    }
    ended = true;
    return false;
  }

  private void recordMissingFrame(long timestamp) {
    if (oneFramePerPacket) {
      timeline.addPendingFrame(timestamp);
    }
    damage.addSkippedFrame(timeline.getLastReadTimeNanos());
  }

  /** MPEG-TS flags a packet as corrupt near lost packets, but also at a join, without a gap. */
  private void detectUnreadableRange(boolean afterGap) {
    corruptionCountdown =
        (packet.flags() & AV_PKT_FLAG_CORRUPT) != 0
            ? CORRUPTION_WINDOW_PACKETS
            : Math.max(0, corruptionCountdown - 1);
    if (input.pollSkippedData() || (afterGap && corruptionCountdown > 0)) {
      damage.addUnreadableRange(timeline.getLastReadTimeNanos());
    }
  }

  private boolean isKeyFrame() {
    return (packet.flags() & AV_PKT_FLAG_KEY) != 0;
  }

  private void clearBuffer() {
    for (AVPacket buffered : bufferedPackets) {
      av_packet_free(buffered);
    }
    bufferedPackets.clear();
    bufferedBytes = 0;
  }
}
