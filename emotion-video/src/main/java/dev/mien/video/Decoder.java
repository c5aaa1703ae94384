package dev.mien.video;

import static org.bytedeco.ffmpeg.global.avcodec.AVDISCARD_DEFAULT;
import static org.bytedeco.ffmpeg.global.avcodec.AVDISCARD_NONREF;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_H264;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_MPEG1VIDEO;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_MPEG2VIDEO;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_VP8;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_VP9;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_PROP_INTRA_ONLY;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_descriptor_get;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder_by_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_flush_buffers;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_get;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;

import java.io.IOException;
import java.util.Set;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;

/** Decodes the packets of one stream. Methods that return an int return FFmpeg's result code. */
final class Decoder implements AutoCloseable {
  static final long MAX_PIXELS = 100_000_000;

  /** HEVC is excluded, because a higher temporal layer may refer to its non-reference frames. */
  private static final Set<Integer> CAN_SKIP_UNREFERENCED =
      Set.of(AV_CODEC_ID_H264, AV_CODEC_ID_MPEG1VIDEO, AV_CODEC_ID_MPEG2VIDEO);

  private final AVCodecContext context;
  private final AVFrame frame;
  private final boolean intraOnly;
  private final boolean skipsUnreferenced;

  Decoder(Input input, AVStream stream, int threadCount) throws IOException {
    AVCodecParameters parameters = stream.codecpar();
    checkSize(input, parameters.width(), parameters.height());
    int codecId = parameters.codec_id();
    AVCodec codec = findDecoder(stream);
    context = avcodec_alloc_context3(null);
    context.pkt_timebase(stream.time_base()).max_pixels(MAX_PIXELS).thread_count(threadCount);
    if (codec == null
        || avcodec_parameters_to_context(context, parameters) < 0
        || avcodec_open2(context, codec, (AVDictionary) null) < 0) {
      avcodec_free_context(context);
      throw input.createException(
          "the codec " + avcodec_get_name(codecId).getString() + " is not supported");
    }
    frame = av_frame_alloc();
    intraOnly = (avcodec_descriptor_get(codecId).props() & AV_CODEC_PROP_INTRA_ONLY) != 0;
    skipsUnreferenced = CAN_SKIP_UNREFERENCED.contains(codecId);
  }

  /** WebM stores alpha as side data, which only the libvpx decoders read. */
  private static @Nullable AVCodec findDecoder(AVStream stream) {
    int codecId = stream.codecpar().codec_id();
    boolean hasAlpha = av_dict_get(stream.metadata(), "alpha_mode", null, 0) != null;
    return hasAlpha && (codecId == AV_CODEC_ID_VP8 || codecId == AV_CODEC_ID_VP9)
        ? avcodec_find_decoder_by_name(codecId == AV_CODEC_ID_VP8 ? "libvpx" : "libvpx-vp9")
        : avcodec_find_decoder(codecId);
  }

  static void checkSize(Input input, int width, int height) throws IOException {
    if ((long) width * height > MAX_PIXELS) {
      throw input.createException(
          "the image has %dx%d pixels, and the limit is 100 megapixels".formatted(width, height));
    }
  }

  /** Sends a packet to the decoder. Null signals the end of the stream. */
  int sendPacket(@Nullable AVPacket packet) {
    return avcodec_send_packet(context.skip_frame(AVDISCARD_DEFAULT), packet);
  }

  /** Sends a packet whose frame is not selected. It is decoded only if others may refer to it. */
  int sendSkippablePacket(AVPacket packet) {
    context.skip_frame(skipsUnreferenced ? AVDISCARD_NONREF : AVDISCARD_DEFAULT);
    return intraOnly ? 0 : avcodec_send_packet(context, packet);
  }

  /** Decodes the next frame into {@link #getFrame}. */
  int receiveFrame() {
    return avcodec_receive_frame(context, frame);
  }

  AVFrame getFrame() {
    return frame;
  }

  /** Discards all buffered packets and reference frames. */
  void flush() {
    avcodec_flush_buffers(context);
  }

  @Override
  public void close() {
    av_frame_free(frame);
    avcodec_free_context(context);
  }
}
