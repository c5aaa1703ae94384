package dev.mien.video;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avformat.AVFMT_TS_DISCONT;
import static org.bytedeco.ffmpeg.global.avformat.AV_DISPOSITION_ATTACHED_PIC;
import static org.bytedeco.ffmpeg.global.avformat.av_find_best_stream;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_free;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_set;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;

import dev.mien.video.internal.ErrorLog;
import dev.mien.video.internal.Ffmpeg;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVInputFormat;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.jspecify.annotations.Nullable;

/** Wraps an FFmpeg demuxer that reads a file, a network address or a webcam. */
abstract class Input implements AutoCloseable {
  /** Self-contained formats. Playlists are excluded, because they refer to other sources. */
  static final String CONTAINER_FORMATS =
      "asf,avi,dv,flv,gif,h264,hevc,ivf,m4v,matroska,mov,mpeg,mpegts,mpegvideo,mxf,ogg,yuv4mpegpipe";

  private static final double MAX_PAUSE_SECONDS = 30 * 60;
  private static final double DEFAULT_FRAME_RATE = 25;

  private static final double MAX_BASE_FRAME_RATE = 210;

  /** FFmpeg reports the time base, at least this high, if it cannot find the frame rate. */
  private static final double MAX_FRAME_RATE = 1000;

  /** Creates an unopened input. */
  interface Factory {
    Input create(Duration timeout) throws IOException;
  }

  /** Creates the object that owns an opened input. */
  interface OwnerFactory<T> {
    T create() throws IOException;
  }

  private final String name;
  private final TruncationDetector truncationDetector = new TruncationDetector();
  private AVFormatContext format;

  Input(String name) throws IOException {
    Ffmpeg.load(name);
    this.name = name;
    format = new AVFormatContext(null);
  }

  /** Reads the headers. The caller closes the input even if this fails. */
  abstract void open() throws IOException;

  /** Opens this input and creates its owner. The input is closed if either step throws. */
  final <T> T openWith(OwnerFactory<T> ownerFactory) throws IOException {
    try {
      open();
      return ownerFactory.create();
    } catch (Throwable e) {
      close();
      throw e;
    }
  }

  /** Reads the next packet of any stream; false at the end. */
  final boolean read(AVPacket packet) {
    av_packet_unref(packet);
    int result = callWithErrorCapture(() -> readPacket(packet));
    truncationDetector.onPacketRead(result, packet);
    return result >= 0;
  }

  /** Records where {@code packet} ends, after its timestamps have been corrected. */
  final void recordEndTime(AVPacket packet) {
    truncationDetector.recordEndTime(format, packet);
  }

  /** Reads a packet of any stream, and returns FFmpeg's result code. */
  int readPacket(AVPacket packet) {
    return av_read_frame(format, packet);
  }

  /**
   * Returns whether a recording is truncated. Call it after the last packet.
   *
   * @throws IOException if the packets ended because the source stalled or disconnected
   */
  boolean checkTruncated() throws IOException {
    // An MP4's index is exact, but its duration may include edits and tracks without packets.
    return truncationDetector.isTruncated(format, /* checkDuration= */ !hasFormat("mov"));
  }

  /** Returns whether the demuxer has skipped unreadable bytes since the last call. */
  final boolean pollSkippedData() {
    return truncationDetector.pollSkippedData();
  }

  /** Returns whether frames arrive in real time, and are dropped if they are read too slowly. */
  boolean isLive() {
    return false;
  }

  /** Returns the longest gap between packets that can be a pause and not a timestamp jump. */
  double getMaxPauseSeconds() {
    return allowsDiscontinuities() ? MAX_PAUSE_SECONDS : Double.POSITIVE_INFINITY;
  }

  /** Returns whether the format lets timestamps jump, as MPEG-TS, MPEG-PS and Ogg do. */
  final boolean allowsDiscontinuities() {
    return (format.iformat().flags() & AVFMT_TS_DISCONT) != 0;
  }

  /** Restarts the timeout for the next frame. */
  void restartTimeout() {}

  /** Cancels a read that is blocked on another thread. */
  void abort() {}

  /** Returns the name of this source in messages. It contains no credentials. */
  final String getName() {
    return name;
  }

  final AVFormatContext getFormatContext() {
    return format;
  }

  final boolean hasFormat(String shortName) {
    return format.iformat().name().getString().split(",", -1)[0].equals(shortName);
  }

  final AVStream findVideoStream() throws IOException {
    int index = av_find_best_stream(format, AVMEDIA_TYPE_VIDEO, -1, -1, (AVCodec) null, 0);
    if (index < 0 || (format.streams(index).disposition() & AV_DISPOSITION_ATTACHED_PIC) != 0) {
      throw createException("it has no video stream");
    }
    return format.streams(index);
  }

  final Stream<AVStream> getStreams() {
    return IntStream.range(0, format.nb_streams()).mapToObj(format::streams);
  }

  /**
   * Returns the nominal frame rate. {@code av_guess_frame_rate} is not used, because it returns a
   * structure by value, which JavaCPP refuses to allocate in a process past its memory limit.
   */
  final double estimateFrameRate(AVStream video) {
    double baseRate = av_q2d(video.r_frame_rate());
    double averageRate = av_q2d(video.avg_frame_rate());
    double codecRate = av_q2d(video.codecpar().framerate());
    // The base rate counts the fields of interlaced video, and is inflated by irregular timestamps.
    boolean countsFields =
        codecRate > 0 && baseRate > 1.5 * codecRate && !(averageRate > 0.9 * baseRate);
    boolean inflated = baseRate > MAX_BASE_FRAME_RATE && baseRate > 3 * averageRate;
    return DoubleStream.of(
            inflated && averageRate > 0 ? averageRate : countsFields ? codecRate : baseRate,
            averageRate)
        .filter(rate -> rate > 0 && rate < MAX_FRAME_RATE)
        .findFirst()
        .orElse(DEFAULT_FRAME_RATE);
  }

  final IOException createException(String problem) {
    return Ffmpeg.createException(name, problem);
  }

  /** Opens the demuxer, and returns FFmpeg's result code. It may be retried after a failure. */
  final int openFormat(String url, @Nullable AVInputFormat demuxer, Map<String, String> options) {
    format = avformat_alloc_context();
    configureContext(format);
    AVDictionary dictionary = new AVDictionary(null);
    options.forEach((key, value) -> av_dict_set(dictionary, key, value, 0));
    int result =
        Ffmpeg.withNativeString(
            url, nativeUrl -> avformat_open_input(format, nativeUrl, demuxer, dictionary));
    av_dict_free(dictionary);
    return result;
  }

  /** Configures {@code context} before it is opened. */
  void configureContext(AVFormatContext context) {}

  final int readStreamInfo() {
    return callWithErrorCapture(() -> avformat_find_stream_info(format, (AVDictionary) null));
  }

  @Override
  public void close() {
    avformat_close_input(format);
  }

  private int callWithErrorCapture(IntSupplier call) {
    return ErrorLog.capture(call, line -> truncationDetector.onLogError(format, line));
  }
}
