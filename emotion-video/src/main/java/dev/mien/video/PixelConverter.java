package dev.mien.video;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.bytedeco.ffmpeg.global.avutil.AVALPHA_MODE_PREMULTIPLIED;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_JPEG;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_BGR24;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_BGRA;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_ALPHA;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.avutil.av_pix_fmt_desc_get;
import static org.bytedeco.ffmpeg.global.swscale.SWS_BILINEAR;
import static org.bytedeco.ffmpeg.global.swscale.sws_freeContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_getCoefficients;
import static org.bytedeco.ffmpeg.global.swscale.sws_getContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale;
import static org.bytedeco.ffmpeg.global.swscale.sws_setColorspaceDetails;

import dev.mien.ImageFrame;
import dev.mien.internal.AlphaCompositing;
import dev.mien.video.internal.Ffmpeg;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.IntPointer;
import org.jspecify.annotations.Nullable;

/** Converts decoded frames to square BGR pixels with libswscale. */
final class PixelConverter implements AutoCloseable {
  private static final double MAX_PIXEL_ASPECT = 4;

  /** Neutral contrast and saturation, in 16.16 fixed point. */
  private static final int FIXED_POINT_ONE = 1 << 16;

  private final String sourceName;
  private final AVFrame bgr = av_frame_alloc();
  private @Nullable SwsContext scaler;
  private List<Integer> scalerKey = List.of();

  PixelConverter(String sourceName) {
    this.sourceName = sourceName;
  }

  /** Returns a cropped, upright frame that owns its pixels. */
  ImageFrame convert(AVFrame frame, double pixelAspect, CropMargins crop, Orientation orientation)
      throws IOException {
    AVFrame converted = toBgr(frame, pixelAspect);
    int width = converted.width();
    int height = converted.height();
    CropMargins scaledCrop = crop.scaleWidth((double) width / frame.width());
    Canvas canvas =
        new Canvas(
            width,
            height,
            scaledCrop.fitsIn(width, height) ? scaledCrop : CropMargins.NONE,
            orientation);
    canvas.draw(converted, 0, 0);
    return canvas.toImageFrame();
  }

  /**
   * Returns BGR pixels, composited over black, that are valid until the next call.
   *
   * @param pixelAspect the sample aspect ratio; a value outside [1/4, 4] is treated as 1
   */
  AVFrame toBgr(AVFrame frame, double pixelAspect) throws IOException {
    double aspect =
        pixelAspect >= 1 / MAX_PIXEL_ASPECT && pixelAspect <= MAX_PIXEL_ASPECT ? pixelAspect : 1;
    configureScaler(frame, (int) Math.max(1, Math.round(frame.width() * aspect)));
    checkResult(
        sws_scale(
            scaler, frame.data(), frame.linesize(), 0, frame.height(), bgr.data(), bgr.linesize()));
    if (bgr.format() == AV_PIX_FMT_BGRA) {
      compositeOverBlack();
    }
    return bgr;
  }

  @Override
  public void close() {
    sws_freeContext(scaler);
    av_frame_free(bgr);
  }

  /** Replaces each row of BGRA pixels, in place, by its visible BGR pixels. */
  private void compositeOverBlack() {
    int stride = bgr.linesize(0);
    int width = bgr.width();
    ByteBuffer bytes =
        bgr.data(0).capacity((long) stride * bgr.height()).asByteBuffer().order(LITTLE_ENDIAN);
    for (int rowOffset = 0; rowOffset < bytes.capacity(); rowOffset += stride) {
      for (int x = 0; x < width; x++) {
        // The fourth byte that is written is never part of a pixel that is still to be read.
        bytes.putInt(
            rowOffset + 3 * x,
            AlphaCompositing.compositeOverBlack(bytes.getInt(rowOffset + 4 * x)));
      }
    }
  }

  private static boolean hasStraightAlpha(AVFrame frame) {
    return (av_pix_fmt_desc_get(frame.format()).flags() & AV_PIX_FMT_FLAG_ALPHA) != 0
        && frame.alpha_mode() != AVALPHA_MODE_PREMULTIPLIED;
  }

  /** Recreates the scaler if the size or pixel format has changed, as it may within a stream. */
  private void configureScaler(AVFrame frame, int width) throws IOException {
    int height = frame.height();
    int outputFormat = hasStraightAlpha(frame) ? AV_PIX_FMT_BGRA : AV_PIX_FMT_BGR24;
    List<Integer> key =
        List.of(
            frame.width(),
            width,
            height,
            frame.format(),
            frame.colorspace(),
            frame.color_range(),
            outputFormat);
    if (key.equals(scalerKey)) {
      return;
    }
    scalerKey = List.of();
    sws_freeContext(scaler);
    scaler =
        sws_getContext(
            frame.width(),
            height,
            frame.format(),
            width,
            height,
            outputFormat,
            SWS_BILINEAR,
            null,
            null,
            (DoublePointer) null);
    if (scaler == null) {
      throw Ffmpeg.createException(
          sourceName, "the pixel format " + frame.format() + " is not supported");
    }
    IntPointer coefficients = sws_getCoefficients(frame.colorspace());
    int fullRange = frame.color_range() == AVCOL_RANGE_JPEG ? 1 : 0;
    sws_setColorspaceDetails(
        scaler, coefficients, fullRange, coefficients, 1, 0, FIXED_POINT_ONE, FIXED_POINT_ONE);
    av_frame_unref(bgr);
    checkResult(av_frame_get_buffer(bgr.width(width).height(height).format(outputFormat), 0));
    scalerKey = key;
  }

  private void checkResult(int result) throws IOException {
    Ffmpeg.checkResult(result, sourceName, "cannot convert the pixel format");
  }
}
