package dev.mien.benchmarks.speed;

import dev.mien.ImageFrame;
import dev.mien.PixelFormat;
import dev.mien.benchmarks.render.CameraSimulator;
import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.render.Images;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** The frames that are timed, made before the clock starts. */
final class BenchmarkFrames {
  private static final String SMILE = "py-feat/single_face.mp4";

  private BenchmarkFrames() {}

  /** Returns a scene's images at a height: 4:3 at 480, and 16:9 above. */
  static List<BufferedImage> render(Path clips, String scene, int height) {
    int width = height == 480 ? 640 : height * 16 / 9;
    FrameSequence sequence =
        FrameSequence.read(clips.resolve(scene.equals("speech") ? "grid/lbax4n.mpg" : SMILE));
    return switch (scene) {
      case "smile", "speech" ->
          listImages(sequence).stream()
              .map(image -> Images.scaleAndCenter(image, height, width, height))
              .toList();
      case "shaken" ->
          renderJittered(Images.scaleAndCenter(sequence.getImage(0), height, width, height));
      case "four" ->
          listImages(sequence).stream()
              .map(image ->
                  tileFourTimes(Images.scaleAndCenter(image, height / 2.0, width / 2, height / 2)))
              .toList();
      case "empty", "busy" -> {
        // The wall and doors beside the people in this clip.
        BufferedImage corridor =
            FrameSequence.read(clips.resolve("intel/face-demographics-walking.gif")).getImage(0);
        BufferedImage room =
            Images.scaleAndCenter(corridor.getSubimage(0, 0, 240, 180), height, width, height);
        yield scene.equals("busy")
            ? renderJittered(room)
            : IntStream.range(0, 7)
                .mapToObj(seed -> Images.addNoise(room, 3, new Random(seed)))
                .toList();
      }
      default -> throw new IllegalArgumentException("Unknown scene " + scene);
    };
  }

  /** Returns the frame index at {@code step} of a clip that plays forwards and backwards. */
  static int computeLoopIndex(long step, int frameCount) {
    int last = frameCount - 1;
    return last - Math.abs((int) (step % (2L * last)) - last);
  }

  /**
   * Returns a supplier of {@code image} as a frame in {@code layout}: a {@code PixelFormat}, a type
   * of image or a JPEG.
   */
  static Supplier<ImageFrame> createFrameSupplier(BufferedImage image, String layout) {
    return switch (layout) {
      case "3BYTE_BGR" -> () -> ImageFrame.of(image);
      case "JPEG" -> encodeJpeg(image);
      case "INT_RGB" -> convertType(image, BufferedImage.TYPE_INT_RGB);
      case "INT_BGR" -> convertType(image, BufferedImage.TYPE_INT_BGR);
      default -> {
        PixelFormat format = PixelFormat.valueOf(layout);
        ByteBuffer buffer = toRawBuffer(image, format);
        int width = image.getWidth();
        yield () ->
            ImageFrame.wrap(
                buffer, width, image.getHeight(), width * format.bytesPerPixel(), format);
      }
    };
  }

  private static Supplier<ImageFrame> encodeJpeg(BufferedImage image) {
    var file = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "jpeg", file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    byte[] jpeg = file.toByteArray();
    return () -> ImageFrame.decode(jpeg);
  }

  private static Supplier<ImageFrame> convertType(BufferedImage image, int type) {
    var converted = new BufferedImage(image.getWidth(), image.getHeight(), type);
    converted.getGraphics().drawImage(image, 0, 0, null);
    return () -> ImageFrame.of(converted);
  }

  /** Green stands in for brightness and YUV has no color, which leaves the work the same. */
  private static ByteBuffer toRawBuffer(BufferedImage image, PixelFormat format) {
    byte[] bgr = Images.getBytes(image);
    int[] channels =
        switch (format) {
          case RGB -> new int[] {2, 1, 0};
          case BGR -> new int[] {0, 1, 2};
          case RGBA -> new int[] {2, 1, 0, 0};
          case BGRA -> new int[] {0, 1, 2, 0};
          case GRAY, NV21, NV12, I420 -> new int[] {1};
          case YUYV -> new int[] {1, -1};
        };
    ByteBuffer buffer = ByteBuffer.allocateDirect(bgr.length / 3 * (channels.length + 1));
    for (int offset = 0; offset < bgr.length; offset += 3) {
      for (int channel : channels) {
        buffer.put(channel < 0 ? (byte) 128 : bgr[offset + channel]);
      }
    }
    while (buffer.hasRemaining()) {
      buffer.put((byte) 128);
    }
    return buffer.flip();
  }

  private static List<BufferedImage> listImages(FrameSequence sequence) {
    return IntStream.range(0, sequence.length()).mapToObj(sequence::getImage).toList();
  }

  private static List<BufferedImage> renderJittered(BufferedImage image) {
    return IntStream.range(0, 7).mapToObj(new CameraSimulator(image, 1)::renderFrame).toList();
  }

  private static BufferedImage tileFourTimes(BufferedImage quarter) {
    return Images.draw(
        2 * quarter.getWidth(),
        2 * quarter.getHeight(),
        graphics ->
            IntStream.range(0, 4)
                .forEach(i ->
                    graphics.drawImage(
                        quarter, i % 2 * quarter.getWidth(), i / 2 * quarter.getHeight(), null)));
  }
}
