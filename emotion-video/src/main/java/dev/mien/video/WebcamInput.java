package dev.mien.video;

import static org.bytedeco.ffmpeg.global.avformat.av_find_input_format;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVInputFormat;

/** A local capture device. */
final class WebcamInput extends InterruptibleInput {
  private final WebcamDevice webcam;
  private final Duration timeout;

  WebcamInput(WebcamDevice webcam, Duration timeout) throws IOException {
    super(webcam.name(), timeout);
    this.webcam = webcam;
    this.timeout = timeout;
  }

  @Override
  void open() throws IOException {
    connectWithTimeout(
        Collections.max(List.of(timeout, webcam.permissionTimeout())), "; " + webcam.advice());
  }

  @Override
  void connect() throws IOException {
    AVInputFormat driver = av_find_input_format(webcam.driver());
    if (driver == null) {
      throw createException("this FFmpeg has no " + webcam.driver());
    }
    webcam.negotiateMode(mode -> openFormat(webcam.url(), driver, mode));
  }

  /** A blocking read in the driver could not be interrupted. */
  @Override
  void configureContext(AVFormatContext context) {
    super.configureContext(context);
    context.flags(context.flags() | AVFormatContext.AVFMT_FLAG_NONBLOCK);
  }

  @Override
  boolean isLive() {
    return true;
  }
}
