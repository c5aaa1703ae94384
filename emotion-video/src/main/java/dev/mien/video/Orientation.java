package dev.mien.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_DISPLAYMATRIX;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_side_data_get;
import static org.bytedeco.ffmpeg.global.avutil.AV_FRAME_DATA_DISPLAYMATRIX;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_side_data;

import java.util.Optional;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;

/**
 * The transform that makes a stored image upright.
 *
 * @param flipped whether the image is first flipped vertically
 * @param degrees the clockwise rotation after that, a multiple of 90
 */
record Orientation(boolean flipped, int degrees) {
  static final Orientation UPRIGHT = new Orientation(false, 0);

  /** Returns the frame's display matrix, which comes from the container or else the codec. */
  static Optional<Orientation> of(AVFrame frame) {
    return Optional.ofNullable(av_frame_get_side_data(frame, AV_FRAME_DATA_DISPLAYMATRIX))
        .map(display -> ofMatrix(display.data()));
  }

  static Optional<Orientation> of(AVPacketSideData sideData, int count) {
    return Optional.ofNullable(av_packet_side_data_get(sideData, count, AV_PKT_DATA_DISPLAYMATRIX))
        .map(display -> ofMatrix(display.data()));
  }

  private static Orientation ofMatrix(BytePointer bytes) {
    IntPointer matrix = new IntPointer(bytes);
    boolean flipped =
        (double) matrix.get(0) * matrix.get(4) < (double) matrix.get(1) * matrix.get(3);
    double degrees = Math.toDegrees(Math.atan2(matrix.get(1), matrix.get(0)));
    return new Orientation(flipped, 90 * (int) Math.round(degrees / 90));
  }
}
