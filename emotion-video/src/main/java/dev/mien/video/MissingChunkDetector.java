package dev.mien.video;

import static org.bytedeco.ffmpeg.global.avformat.avformat_index_get_entry;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;

import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVIndexEntry;
import org.bytedeco.ffmpeg.avformat.AVStream;

/**
 * Uses the index of an AVI file to find the chunks that FFmpeg skipped. It does not report a chunk
 * with a damaged header, and derives timestamps by counting, so all later ones would be early.
 */
final class MissingChunkDetector {
  private static final int CHUNK_HEADER_BYTES = 8;

  private final AVStream stream;
  private int nextEntryIndex;
  private long missingTicks;

  MissingChunkDetector(AVStream stream) {
    this.stream = stream;
  }

  /**
   * Corrects {@code packet}, and reports the timestamp of each frame missing directly before it.
   */
  void correctTimestamps(AVPacket packet, LongConsumer onMissingFrame) {
    long chunkOffset = packet.pos() - CHUNK_HEADER_BYTES;
    int expectedIndex = nextEntryIndex;
    AVIndexEntry entry = avformat_index_get_entry(stream, nextEntryIndex);
    while (entry != null && entry.pos() < chunkOffset) {
      entry = avformat_index_get_entry(stream, ++nextEntryIndex);
    }
    if (entry != null && entry.pos() == chunkOffset) {
      missingTicks += entry.timestamp() - getTimestamp(expectedIndex);
      IntStream.range(expectedIndex, nextEntryIndex++)
          .mapToLong(this::getTimestamp)
          .forEach(onMissingFrame);
    }
    packet.dts(shiftTimestamp(packet.dts())).pts(shiftTimestamp(packet.pts()));
  }

  private long getTimestamp(int entryIndex) {
    return avformat_index_get_entry(stream, entryIndex).timestamp();
  }

  private long shiftTimestamp(long timestamp) {
    return timestamp == AV_NOPTS_VALUE ? timestamp : timestamp + missingTicks;
  }
}
