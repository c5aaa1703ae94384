package dev.mien.benchmarks.vlogs;

import static org.bytedeco.opencv.global.opencv_core.CV_8UC3;
import static org.bytedeco.opencv.global.opencv_imgproc.resize;

import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.render.Images;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Rect;
import org.bytedeco.opencv.opencv_core.Scalar;

/**
 * One clip of a person who talks to a camera, letterboxed to 640×360.
 *
 * @param source its frames, at {@link #FRAME_RATE}
 */
public record Vlog(FrameSequence source) {
  static final int FRAME_RATE = 15;
  static final int WIDTH = 640;
  static final int HEIGHT = 360;

  /** Decodes a clip into memory. */
  public static Vlog read(Path file) {
    return new Vlog(FrameSequence.read(file).map(Vlog::letterbox));
  }

  /** Returns the clip at {@code frameRate}, which must divide its own. */
  public FrameSequence play(int frameRate) {
    return play(
        (double) Math.ceilDiv(source.length(), FRAME_RATE / frameRate) / frameRate, frameRate);
  }

  /** Returns {@code seconds} of the clip at {@code frameRate}, reversing at each of its ends. */
  FrameSequence play(double seconds, int frameRate) {
    return source.loop(seconds, frameRate, FRAME_RATE / frameRate);
  }

  /** Returns the first {@code seconds} of the clip, or all of a shorter one. */
  Vlog truncate(double seconds) {
    int frameCount = Math.min(source.length(), (int) (seconds * FRAME_RATE) + 1);
    return new Vlog(play((double) frameCount / FRAME_RATE, FRAME_RATE));
  }

  Vlog map(UnaryOperator<BufferedImage> filter) {
    return new Vlog(source.map(filter));
  }

  /** Scales with OpenCV, as Java 2D takes several times as long as a push. */
  private static BufferedImage letterbox(BufferedImage image) {
    double scale = Math.min((double) WIDTH / image.getWidth(), (double) HEIGHT / image.getHeight());
    int width = (int) Math.round(scale * image.getWidth());
    int height = (int) Math.round(scale * image.getHeight());
    var result = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_3BYTE_BGR);
    try (var _ = new PointerScope()) {
      Mat source = new Mat(image.getHeight(), image.getWidth(), CV_8UC3);
      source.data().put(Images.getBytes(image));
      Mat canvas = new Mat(HEIGHT, WIDTH, CV_8UC3, new Scalar());
      Mat target =
          canvas.apply(new Rect((WIDTH - width) / 2, (HEIGHT - height) / 2, width, height));
      resize(source, target, target.size());
      canvas.data().get(Images.getBytes(result));
    }
    return result;
  }
}
