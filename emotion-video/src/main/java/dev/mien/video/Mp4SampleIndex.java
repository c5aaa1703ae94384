package dev.mien.video;

import static org.bytedeco.ffmpeg.avformat.AVIndexEntry.AVINDEX_DISCARD_FRAME;
import static org.bytedeco.ffmpeg.global.avformat.AVSEEK_FLAG_BACKWARD;
import static org.bytedeco.ffmpeg.global.avformat.av_index_search_timestamp;
import static org.bytedeco.ffmpeg.global.avformat.av_seek_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_index_get_entry;

import org.bytedeco.ffmpeg.avformat.AVIndexEntry;
import org.bytedeco.ffmpeg.avformat.AVStream;

/**
 * Seeks in MP4 and QuickTime, whose index lists every frame. Other containers index key frames at
 * most, so their frames can be numbered only by reading all packets.
 */
final class Mp4SampleIndex {
  /** Reading fewer packets than this is as fast as seeking. */
  private static final int MIN_SEEK_PACKET_COUNT = 32;

  private Mp4SampleIndex() {}

  /** Seeks to a key frame presented before {@code timestamp}, and returns whether it did. */
  static boolean seekToKeyFrame(Input input, AVStream stream, long timestamp) {
    // A fragmented file declares no frame count, and indexes only the fragments read so far.
    if (!input.hasFormat("mov")
        || stream.nb_frames() == 0
        || input.getFormatContext().pb().seekable() == 0) {
      return false;
    }
    // The index has decoding timestamps, so this key frame may be presented after the target.
    int keyFrameIndex = av_index_search_timestamp(stream, timestamp, AVSEEK_FLAG_BACKWARD);
    if (keyFrameIndex < MIN_SEEK_PACKET_COUNT) {
      return false;
    }
    long seekTimestamp = avformat_index_get_entry(stream, keyFrameIndex).timestamp() - 1;
    return av_seek_frame(
            input.getFormatContext(), stream.index(), seekTimestamp, AVSEEK_FLAG_BACKWARD)
        >= 0;
  }

  /** Returns the number of presented frames indexed before the packet at {@code byteOffset}. */
  static long countFramesBefore(AVStream stream, long byteOffset) {
    long count = 0;
    for (int i = 0; ; i++) {
      AVIndexEntry entry = avformat_index_get_entry(stream, i);
      if (entry == null || entry.pos() == byteOffset) {
        return count;
      }
      count += (entry.flags() & AVINDEX_DISCARD_FRAME) == 0 ? 1 : 0;
    }
  }
}
