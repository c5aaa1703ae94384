package dev.mien.video;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_FRAME_CROPPING;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_side_data_get;

import java.nio.IntBuffer;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;

/**
 * The pixels that a container removes from each edge of the decoded image, before rotation: a clean
 * aperture in QuickTime, MP4 and HEIF, or {@code PixelCrop} in Matroska.
 */
record CropMargins(int top, int bottom, int left, int right) {
  static final CropMargins NONE = new CropMargins(0, 0, 0, 0);

  static CropMargins of(AVPacketSideData sideData, int count) {
    AVPacketSideData cropping =
        av_packet_side_data_get(sideData, count, AV_PKT_DATA_FRAME_CROPPING);
    if (cropping == null) {
      return NONE;
    }
    IntBuffer values =
        cropping.data().capacity(cropping.size()).asByteBuffer().order(LITTLE_ENDIAN).asIntBuffer();
    return new CropMargins(values.get(0), values.get(1), values.get(2), values.get(3));
  }

  /** Returns whether these margins leave at least one pixel of an image of the given size. */
  boolean fitsIn(int width, int height) {
    return (top | bottom | left | right) >= 0
        && (long) left + right < width
        && (long) top + bottom < height;
  }

  /** Returns the margins of the image after its width is multiplied by {@code factor}. */
  CropMargins scaleWidth(double factor) {
    return new CropMargins(
        top, bottom, (int) Math.round(left * factor), (int) Math.round(right * factor));
  }
}
