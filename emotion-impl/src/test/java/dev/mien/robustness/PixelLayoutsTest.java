package dev.mien.robustness;

import static dev.mien.robustness.TestImages.ASTRONAUT;
import static dev.mien.robustness.TestImages.REFERENCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.PixelFormat;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Pixels in any memory layout give the scores of the reference image. */
class PixelLayoutsTest {
  private static final List<PixelFormat> YUV =
      List.of(PixelFormat.NV21, PixelFormat.NV12, PixelFormat.I420, PixelFormat.YUYV);
  private static final int WIDTH = REFERENCE.getWidth();
  private static final int HEIGHT = REFERENCE.getHeight();

  @AutoClose private static final EmotionRecognizer RECOGNIZER = EmotionRecognizer.create();
  private static final EmotionScores EXPECTED = RECOGNIZER.analyze(ImageFrame.of(REFERENCE)).get(0);

  static IntStream imageTypes() {
    return IntStream.rangeClosed(BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_BYTE_INDEXED);
  }

  @ParameterizedTest
  @MethodSource("imageTypes")
  void readsSubImageOfEveryType(int type) {
    BufferedImage image =
        new BufferedImage(WIDTH + 30, HEIGHT + 20, type)
            .getSubimage(3, 5, WIDTH + 20, HEIGHT + 10)
            .getSubimage(8, 2, WIDTH, HEIGHT);
    boolean gray = type == BufferedImage.TYPE_BYTE_GRAY || type == BufferedImage.TYPE_USHORT_GRAY;
    int[] stored = new int[WIDTH * HEIGHT];
    for (int i = 0; i < stored.length; i++) {
      int x = i % WIDTH;
      int y = i / WIDTH;
      if (gray) {
        int level = TestImages.computeLuma(REFERENCE.getRGB(x, y));
        image
            .getRaster()
            .setSample(x, y, 0, type == BufferedImage.TYPE_BYTE_GRAY ? level : 257 * level);
        stored[i] = level * 0x010101;
      } else {
        image.setRGB(x, y, REFERENCE.getRGB(x, y));
        stored[i] = image.getRGB(x, y) & 0xffffff;
      }
    }

    assertThat(TestImages.readRgb(ImageFrame.of(image))).isEqualTo(stored);
    // Two colors or a fixed palette lose too much detail to compare scores.
    if (type != BufferedImage.TYPE_BYTE_BINARY && type != BufferedImage.TYPE_BYTE_INDEXED) {
      assertScoresMatchReference(ImageFrame.of(image));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"16-bit.png", "transparent.png", "palette.png", "grey.png", "lzw.tif"})
  void matchesImageIoDecoding(String name) throws IOException {
    ImageFrame frame = ImageFrame.of(ImageIO.read(TestImages.getPath(name).toFile()));

    assertThat(TestImages.readRgb(frame))
        .isEqualTo(TestImages.readRgb(ImageFrame.read(TestImages.getPath(name))));
  }

  @ParameterizedTest
  @EnumSource
  void readsEveryFormatFromEveryKindOfBuffer(PixelFormat format) {
    for (int stride : new int[] {getRowBytes(format), getRowBytes(format) + 7}) {
      byte[] raw = encodeRaw(format, stride);
      ByteBuffer direct = ByteBuffer.allocateDirect(raw.length + 5).put(5, raw).position(5);
      ByteBuffer offset = ByteBuffer.wrap(ByteEdits.join(new byte[3], raw), 3, raw.length);
      for (ByteBuffer buffer :
          List.of(ByteBuffer.wrap(raw), offset.asReadOnlyBuffer(), offset.slice(), direct)) {
        int position = buffer.position();
        ImageFrame frame = ImageFrame.wrap(buffer, WIDTH, HEIGHT, stride, format);

        assertThat(TestImages.computeMeanError(frame, format == PixelFormat.GRAY))
            .isLessThanOrEqualTo(YUV.contains(format) ? 4 : 0);
        assertThat(buffer.position()).isEqualTo(position);
      }
      assertScoresMatchReference(ImageFrame.wrap(direct, WIDTH, HEIGHT, stride, format));
    }
  }

  @ParameterizedTest
  @EnumSource
  void rejectsInvalidLayouts(PixelFormat format) {
    int stride = getRowBytes(format);
    ByteBuffer complete = ByteBuffer.wrap(encodeRaw(format, stride));
    ByteBuffer truncated = complete.slice(0, complete.limit() - 1);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> ImageFrame.wrap(truncated, WIDTH, HEIGHT, stride, format))
        .withMessageContaining(Integer.toString(complete.limit()));
    int max = Integer.MAX_VALUE;
    int[][] layouts = {
      {WIDTH, HEIGHT, stride - 1},
      {WIDTH, HEIGHT, -stride},
      {0, HEIGHT, stride},
      {WIDTH, -1, stride},
      {WIDTH, HEIGHT, max},
      {max, max, max},
      {1 << 14, (1 << 16) + 1, 1 << 16}
    };
    for (int[] layout : layouts) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> ImageFrame.wrap(complete, layout[0], layout[1], layout[2], format));
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "1, 360", "6, 90", "6, -270", "3, 180", "8, 270", "8, -90"})
  void rotatesImageUpright(int orientation, int degrees) {
    ImageFrame upright =
        ImageFrame.of(ImageSamples.applyStorageOrientation(orientation)).rotated(degrees);

    assertThat(RECOGNIZER.analyze(upright)).containsExactly(EXPECTED);
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "2, 3", "1, 500", "500, 1", "23, 17"})
  void findsNoFaceInTinyImage(int width, int height) {
    ImageFrame frame = ImageFrame.of(ASTRONAUT.getSubimage(0, 0, width, height));
    RECOGNIZER.reset();

    assertThat(RECOGNIZER.analyze(frame)).allMatch(scores -> scores.top().isEmpty());
    assertThat(RECOGNIZER.push(frame).top()).isEmpty();
  }

  @Test
  void keepsTrackWhenFrameSizeChanges() {
    RECOGNIZER.reset();
    Duration time = Duration.ZERO;
    for (double factor : new double[] {1, 2, 0.6, 1.3}) {
      ImageFrame frame = ImageFrame.of(TestImages.scale(ASTRONAUT, factor));
      for (int repeat = 0; repeat < 3; repeat++) {
        time = time.plusMillis(33);
        EmotionScores scores = RECOGNIZER.push(frame.at(time));

        assertThat(scores.top()).contains(Emotion.HAPPINESS);
        assertThat(scores.face().orElseThrow().id()).isEqualTo(1);
      }
    }
  }

  private static void assertScoresMatchReference(ImageFrame frame) {
    List<EmotionScores> faces = RECOGNIZER.analyze(frame);
    assertThat(faces).hasSize(1);
    assertThat(TestImages.computeMaxScoreDifference(faces.get(0), EXPECTED)).isLessThan(0.1);
  }

  private static int getRowBytes(PixelFormat format) {
    boolean inPairs = YUV.contains(format) && format != PixelFormat.I420;
    return (inPairs ? WIDTH + WIDTH % 2 : WIDTH) * format.bytesPerPixel();
  }

  /** Returns the reference image without padding after its last row. */
  private static byte[] encodeRaw(PixelFormat format, int stride) {
    int lastChroma =
        Arrays.stream(getChromaOffsets(format, stride, WIDTH - 1, HEIGHT - 1)).max().orElse(0);
    byte[] raw = new byte[Math.max((HEIGHT - 1) * stride + getRowBytes(format), lastChroma + 1)];
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) {
        int rgb = REFERENCE.getRGB(x, y);
        int red = rgb >> 16 & 0xff;
        int green = rgb >> 8 & 0xff;
        int blue = rgb & 0xff;
        int luma = TestImages.computeLuma(rgb);
        int[] channels =
            switch (format) {
              case RGB, RGBA -> new int[] {red, green, blue, x};
              case BGR, BGRA -> new int[] {blue, green, red, x};
              case GRAY -> new int[] {luma};
              case NV21, NV12, I420, YUYV -> new int[] {16 + Math.round(luma * 219f / 255)};
            };
        for (int channel = 0;
            channel < Math.min(channels.length, format.bytesPerPixel());
            channel++) {
          raw[y * stride + x * format.bytesPerPixel() + channel] = (byte) channels[channel];
        }
        int[] uv = getChromaOffsets(format, stride, x, y);
        if (uv.length > 0 && x % 2 == 0 && (y % 2 == 0 || format == PixelFormat.YUYV)) {
          raw[uv[0]] = (byte) (128 + Math.round(0.496 * (blue - luma)));
          raw[uv[1]] = (byte) (128 + Math.round(0.627 * (red - luma)));
        }
      }
    }
    return raw;
  }

  /** Returns the offsets of a pixel's U and V samples, if the format has them. */
  private static int[] getChromaOffsets(PixelFormat format, int stride, int x, int y) {
    int paired = (HEIGHT + y / 2) * stride + x / 2 * 2;
    int planar = HEIGHT * stride + y / 2 * ((stride + 1) / 2) + x / 2;
    return switch (format) {
      case NV21 -> new int[] {paired + 1, paired};
      case NV12 -> new int[] {paired, paired + 1};
      case I420 -> new int[] {planar, planar + (HEIGHT + 1) / 2 * ((stride + 1) / 2)};
      case YUYV -> new int[] {y * stride + x / 2 * 4 + 1, y * stride + x / 2 * 4 + 3};
      default -> new int[0];
    };
  }
}
