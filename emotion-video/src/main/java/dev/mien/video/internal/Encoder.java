package dev.mien.video.internal;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_FLAG_GLOBAL_HEADER;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_DISPLAYMATRIX;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_rescale_ts;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_side_data_new;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_encoder_by_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_from_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_packet;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_frame;
import static org.bytedeco.ffmpeg.global.avformat.AVIO_FLAG_WRITE;
import static org.bytedeco.ffmpeg.global.avformat.av_interleaved_write_frame;
import static org.bytedeco.ffmpeg.global.avformat.av_write_trailer;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_output_context2;
import static org.bytedeco.ffmpeg.global.avformat.avformat_free_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_new_stream;
import static org.bytedeco.ffmpeg.global.avformat.avformat_write_header;
import static org.bytedeco.ffmpeg.global.avformat.avio_closep;
import static org.bytedeco.ffmpeg.global.avformat.avio_open;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_MPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_SMPTE170M;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EAGAIN;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_0RGB32;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV420P;
import static org.bytedeco.ffmpeg.global.avutil.av_display_rotation_set;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_make_writable;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.swscale.SWS_BICUBIC;
import static org.bytedeco.ffmpeg.global.swscale.sws_freeContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_getCachedContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale;

import dev.mien.spi.Pixels;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.IntPointer;
import org.jspecify.annotations.Nullable;

/** The OpenH264 encoder and muxer behind a {@link VideoWriter}. */
final class Encoder implements AutoCloseable {
  private static final int TICKS_PER_SECOND = 90_000;

  /** Matroska has millisecond timestamps, which must be distinct. */
  private static final int MIN_FRAME_INTERVAL_TICKS = TICKS_PER_SECOND / 1000;

  /** OpenH264's limit: 4096 by 2304, less a margin for its rounding to blocks. */
  private static final double MAX_PIXELS = 9_000_000;

  private static final double BITS_PER_PIXEL = 0.25;

  private final Path file;
  private final String formatName;
  private final AVFormatContext format = new AVFormatContext(null);
  private final AVIOContext output = new AVIOContext(null);
  private final AVCodec codec = avcodec_find_encoder_by_name("libopenh264");
  private final AVCodecContext encoder = avcodec_alloc_context3(codec);
  private final AVPacket packet = av_packet_alloc();
  private final AVFrame rgb = av_frame_alloc();
  private final AVFrame yuv = av_frame_alloc();
  private @Nullable SwsContext scaler;
  private long frameTicks;
  private long minNextTimestamp;

  Encoder(Path file, String formatName) {
    this.file = file;
    this.formatName = formatName;
  }

  void start(int width, int height, double frameRate, int rotationDegrees) throws IOException {
    double scale = Math.min(1, Math.sqrt(MAX_PIXELS / width / height));
    openEncoder(
        roundToCodecSize(width * scale),
        roundToCodecSize(height * scale),
        Math.min(frameRate, 240));
    checkResult(avformat_alloc_output_context2(format, null, formatName, null));
    AVStream stream = avformat_new_stream(format, null).time_base(encoder.time_base());
    checkResult(avcodec_parameters_from_context(stream.codecpar(), encoder));
    if (rotationDegrees != 0) {
      AVPacketSideData display = new AVPacketSideData(null);
      int[] count = {0};
      av_packet_side_data_new(display, count, AV_PKT_DATA_DISPLAYMATRIX, 9L * Integer.BYTES, 0);
      av_display_rotation_set(new IntPointer(display.data()), rotationDegrees);
      stream.codecpar().coded_side_data(display).nb_coded_side_data(count[0]);
    }
    checkResult(
        Ffmpeg.withNativeString(
            Ffmpeg.toFileUrl(file), url -> avio_open(output, url, AVIO_FLAG_WRITE)));
    checkResult(avformat_write_header(format.pb(output), (AVDictionary) null));
  }

  void write(Pixels pixels, Duration time) throws IOException {
    copyToRgbFrame(pixels);
    checkResult(av_frame_make_writable(yuv));
    checkResult(
        sws_scale(scaler, rgb.data(), rgb.linesize(), 0, rgb.height(), yuv.data(), yuv.linesize()));
    long timestamp =
        Math.max(minNextTimestamp, Math.round(time.toNanos() / 1e9 * TICKS_PER_SECOND));
    minNextTimestamp = timestamp + MIN_FRAME_INTERVAL_TICKS;
    encode(yuv.pts(timestamp));
  }

  void finish() throws IOException {
    encode(null);
    checkResult(av_write_trailer(format));
    checkResult(avio_closep(output));
  }

  @Override
  public void close() {
    sws_freeContext(scaler);
    av_frame_free(rgb);
    av_frame_free(yuv);
    av_packet_free(packet);
    avcodec_free_context(encoder);
    avformat_free_context(format);
    avio_closep(output);
  }

  private void openEncoder(int width, int height, double frameRate) throws IOException {
    frameTicks = Math.round(TICKS_PER_SECOND / frameRate);
    encoder.width(width).height(height).pix_fmt(AV_PIX_FMT_YUV420P);
    encoder.colorspace(AVCOL_SPC_SMPTE170M).color_range(AVCOL_RANGE_MPEG);
    // Set in place: JavaCPP refuses to allocate a new AVRational past its memory limit.
    encoder.time_base().num(1).den(TICKS_PER_SECOND);
    encoder.framerate().num((int) Math.max(1, Math.round(1001 * frameRate))).den(1001);
    encoder.bit_rate(
        Math.round(BITS_PER_PIXEL * width * height * Math.min(60, Math.max(25, frameRate))));
    encoder.gop_size((int) Math.ceil(2 * frameRate)).flags(AV_CODEC_FLAG_GLOBAL_HEADER);
    checkResult(avcodec_open2(encoder, codec, (AVDictionary) null));
    checkResult(av_frame_get_buffer(yuv.width(width).height(height).format(encoder.pix_fmt()), 0));
  }

  private void copyToRgbFrame(Pixels pixels) throws IOException {
    int width = pixels.width();
    int height = pixels.height();
    if (rgb.width() != width || rgb.height() != height) {
      av_frame_unref(rgb);
      checkResult(
          av_frame_get_buffer(rgb.width(width).height(height).format(AV_PIX_FMT_0RGB32), 0));
      scaler =
          sws_getCachedContext(
              scaler,
              width,
              height,
              rgb.format(),
              yuv.width(),
              yuv.height(),
              yuv.format(),
              SWS_BICUBIC,
              null,
              null,
              (DoublePointer) null);
    }
    if (scaler == null) {
      throw Ffmpeg.createException(
          file.toString(), "cannot scale a frame of " + width + "x" + height);
    }

    IntPointer rows = new IntPointer(rgb.data(0));
    long stride = rgb.linesize(0) / Integer.BYTES;
    pixels.forEachRow((row, y) -> rows.position(y * stride).put(row));
  }

  private void encode(@Nullable AVFrame frame) throws IOException {
    checkResult(avcodec_send_frame(encoder, frame));
    while (true) {
      int result = avcodec_receive_packet(encoder, packet);
      if (result == AVERROR_EAGAIN() || result == AVERROR_EOF) {
        return;
      }
      checkResult(result);
      packet.duration(frameTicks);
      av_packet_rescale_ts(packet, encoder.time_base(), format.streams(0).time_base());
      checkResult(av_interleaved_write_frame(format, packet));
    }
  }

  private void checkResult(int result) throws IOException {
    Ffmpeg.checkResult(result, file.toString(), "cannot write the video");
  }

  /** 4:2:0 chroma subsampling needs an even size, and a macroblock has 16 pixels a side. */
  private static int roundToCodecSize(double length) {
    return Math.max(16, (int) length / 2 * 2);
  }
}
