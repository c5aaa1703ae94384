package dev.mien.cli.analyze;

import static org.bytedeco.opencv.global.opencv_core.CV_8UC3;
import static org.bytedeco.opencv.global.opencv_imgcodecs.imencode;
import static org.bytedeco.opencv.global.opencv_imgproc.FILLED;
import static org.bytedeco.opencv.global.opencv_imgproc.FONT_HERSHEY_DUPLEX;
import static org.bytedeco.opencv.global.opencv_imgproc.LINE_AA;
import static org.bytedeco.opencv.global.opencv_imgproc.getTextSize;
import static org.bytedeco.opencv.global.opencv_imgproc.putText;
import static org.bytedeco.opencv.global.opencv_imgproc.rectangle;

import com.anyascii.AnyAscii;
import dev.mien.EmotionScores;
import dev.mien.Face;
import dev.mien.ImageFrame;
import dev.mien.PixelFormat;
import dev.mien.cli.Messages;
import dev.mien.cli.report.Palette;
import dev.mien.spi.Pixels;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Point;
import org.bytedeco.opencv.opencv_core.Scalar;

/**
 * Draws results on a copy of a frame. It uses OpenCV's built-in font, because a server may have
 * none installed.
 */
final class Overlay {
  private static final int TEXT_RGB = 0x14181f;
  private static final int UNREAD_FACE_RGB = 0xf0f0f0;

  private ByteBuffer canvas = ByteBuffer.allocate(0);

  /** Returns the annotated copy, which is valid until the next call. */
  ImageFrame draw(ImageFrame frame, List<EmotionScores> faces) {
    copyToCanvas(frame.pixels());
    try (PointerScope _ = new PointerScope()) {
      Mat image = wrapCanvas(frame);
      faces.forEach(scores -> drawFace(image, scores));
    }
    return ImageFrame.wrap(
        canvas, frame.width(), frame.height(), 3 * frame.width(), PixelFormat.BGR);
  }

  /** Returns the annotated copy, encoded in the format of {@code extension}. */
  byte[] encode(ImageFrame frame, List<EmotionScores> faces, String extension) throws IOException {
    draw(frame, faces);
    try (PointerScope _ = new PointerScope()) {
      BytePointer encoded = new BytePointer();
      if (!imencode("." + extension, wrapCanvas(frame), encoded)) {
        throw new IOException("cannot encode the image as " + extension);
      }
      return encoded.getStringBytes();
    }
  }

  private Mat wrapCanvas(ImageFrame frame) {
    return new Mat(frame.height(), frame.width(), CV_8UC3, new BytePointer(canvas));
  }

  private void copyToCanvas(Pixels pixels) {
    int width = pixels.width();
    if (canvas.capacity() < 3 * width * pixels.height()) {
      canvas = ByteBuffer.allocateDirect(3 * width * pixels.height());
    }
    pixels.forEachRow((row, y) -> {
      for (int rgb : row) {
        canvas.put((byte) rgb).put((byte) (rgb >> 8)).put((byte) (rgb >> 16));
      }
    });
    canvas.clear();
  }

  private static void drawFace(Mat image, EmotionScores scores) {
    Face face = scores.face().orElseThrow();
    Face.Box box = face.box();
    Scalar color =
        toScalar(scores.label().map(new Palette(scores.labels())::getRgb).orElse(UNREAD_FACE_RGB));
    double scale = Math.max(0.42, box.width() / 280.0);
    int stroke = (int) Math.max(1, Math.round(scale));
    int bottom = box.y() + box.height();
    rectangle(
        image,
        new Point(box.x(), box.y()),
        new Point(box.x() + box.width(), bottom),
        color,
        2 * stroke,
        LINE_AA,
        0);
    String label = formatCaption(scores);
    int margin = (int) (12 * scale);
    int width =
        getTextSize(label, FONT_HERSHEY_DUPLEX, scale, stroke, new int[1]).width() + 2 * margin;
    int height = (int) (22 * scale) + 2 * margin;
    int left = Math.max(0, Math.min(box.x() + (box.width() - width) / 2, image.cols() - width));
    int top = Math.min(bottom + margin, image.rows() - height);
    rectangle(
        image,
        new Point(left, top),
        new Point(left + width, top + height),
        color,
        FILLED,
        LINE_AA,
        0);
    putText(
        image,
        label,
        new Point(left + margin, top + height - margin - stroke),
        FONT_HERSHEY_DUPLEX,
        scale,
        toScalar(TEXT_RGB),
        stroke,
        LINE_AA,
        false);
  }

  /** Returns the face's id, then its top label and score or its status, transliterated to ASCII. */
  static String formatCaption(EmotionScores scores) {
    String result =
        scores
            .label()
            .map(top -> top + " " + Math.round(100 * scores.get(top)) + "%")
            .orElse(Messages.formatStatus(scores.status()));
    return scores.face().orElseThrow().id()
        + "  "
        + AnyAscii.transliterate(Messages.escapeControls(result));
  }

  private static Scalar toScalar(int rgb) {
    return new Scalar(rgb & 0xff, (rgb >> 8) & 0xff, rgb >> 16, 0);
  }
}
