package dev.mien.video;

import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EAGAIN;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;

import dev.mien.ImageFrame;
import java.io.IOException;
import java.time.Duration;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;

/** Decodes the selected frames of an input on the calling thread, and continues after errors. */
final class FrameReader implements FrameSource {
  private final Input input;
  private final FrameSelection selection;
  private final DamageReport damage;
  private final Decoder decoder;
  private final Timeline timeline;
  private final PacketReader packetReader;
  private final PixelConverter pixelConverter;
  private final double pixelAspect;
  private final CropMargins crop;
  private Orientation orientation = Orientation.UPRIGHT;
  private long lastSelectedNanos = -1;
  private long leadingErrorCount;
  private volatile boolean closing;
  private boolean closed;

  /** Takes ownership of {@code input}, unless this throws. */
  FrameReader(Input input, FrameSelection selection, int threadCount, DamageReport damage)
      throws IOException {
    this.input = input;
    this.selection = selection;
    this.damage = damage;
    AVStream stream = input.findVideoStream();
    decoder = new Decoder(input, stream, threadCount);
    timeline = new Timeline(av_q2d(stream.time_base()), input.estimateFrameRate(stream));
    packetReader = new PacketReader(input, stream, timeline, damage);
    pixelConverter = new PixelConverter(input.getName());
    crop =
        CropMargins.of(stream.codecpar().coded_side_data(), stream.codecpar().nb_coded_side_data());
    pixelAspect = av_q2d(stream.sample_aspect_ratio());
  }

  @Override
  public synchronized @Nullable NumberedFrame next() throws IOException {
    input.restartTimeout();
    while (!closing && timeline.getTimeNanos() < selection.toNanos()) {
      int result = decoder.receiveFrame();
      if (result >= 0) {
        ImageFrame frame = convertIfSelected(decoder.getFrame());
        if (frame != null) {
          return new NumberedFrame(frame, timeline.getFrameNumber());
        }
      } else if (result == AVERROR_EOF) {
        checkEndOfStream();
        break;
      } else if (result != AVERROR_EAGAIN() || sendNextPacket() < 0) {
        recordDecodeError();
      }
    }
    return null;
  }

  @Override
  public void close() {
    closing = true;
    input.abort();
    synchronized (this) {
      if (!closed) {
        closed = true;
        pixelConverter.close();
        packetReader.close();
        decoder.close();
        input.close();
      }
    }
  }

  private int sendNextPacket() {
    AVPacket packet = packetReader.next();
    if (packet == null || !isSkippable(packet.pts())) {
      return decoder.sendPacket(packet);
    }
    // The source is not stalled, even if this packet is never decoded.
    input.restartTimeout();
    return decoder.sendSkippablePacket(packet);
  }

  /** Frames after the selection are not skippable, because the first of them ends the iteration. */
  private boolean isSkippable(long timestamp) {
    return timeline.hasStarted()
        && packetReader.hasOneFramePerPacket()
        && timeline.toTimeNanos(timestamp) < selection.toNanos()
        && !selection.selects(
            timeline.toTimeNanos(timestamp), timeline.getTimeBeforeNanos(timestamp));
  }

  /** Advances the timeline, and returns the converted frame, or null if it is not selected. */
  private @Nullable ImageFrame convertIfSelected(AVFrame decoded) throws IOException {
    input.restartTimeout();
    // H.264 signals the orientation on one frame, and it applies to all that follow.
    orientation = Orientation.of(decoded).orElse(orientation);
    boolean isFirstFrame = !timeline.hasStarted();
    timeline.advanceToFrame(decoded.best_effort_timestamp());
    long timeNanos = timeline.getTimeNanos();
    if (timeNanos < selection.fromNanos()) {
      // The first frame is always decoded, since times count from it.
      if (isFirstFrame && !input.isLive() && packetReader.seek(selection.fromNanos())) {
        decoder.flush();
      }
      return null;
    }
    if (decoded.decode_error_flags() != 0) {
      damage.addConcealedFrame(timeNanos);
    }
    if (!selection.selects(timeNanos, lastSelectedNanos)) {
      return null;
    }
    lastSelectedNanos = timeNanos;
    double aspect = pixelAspect > 0 ? pixelAspect : av_q2d(decoded.sample_aspect_ratio());
    return pixelConverter
        .convert(decoded, aspect, crop, orientation)
        .at(Duration.ofNanos(timeNanos));
  }

  private void recordDecodeError() {
    boolean startsInMidStream =
        !timeline.hasStarted() && leadingErrorCount++ < packetReader.getLeadingPacketCount();
    if (!startsInMidStream) {
      damage.addSkippedFrame(timeline.getNextTimeNanos());
    }
  }

  private void checkEndOfStream() throws IOException {
    boolean truncated = input.checkTruncated();
    if (!timeline.hasStarted()) {
      throw input.createException(
          truncated ? "the video is cut off" : "the video has no readable frame");
    }
    if (truncated) {
      damage.markTruncated(timeline.getTimeNanos());
    }
  }
}
