package dev.mien.robustness;

import static dev.mien.robustness.TestImages.ASTRONAUT;
import static dev.mien.robustness.TestImages.HOPPER;
import static dev.mien.robustness.TestImages.REFERENCE;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Images with alpha are composited over black, so color under transparency is never read. */
class TransparencyTest {
  private static final int WIDTH = REFERENCE.getWidth();
  private static final int HEIGHT = REFERENCE.getHeight();

  @Test
  void ignoresPersonUnderTransparentPixels() {
    var image = new BufferedImage(1024, 512, BufferedImage.TYPE_INT_ARGB);
    TestImages.draw(HOPPER, new AffineTransform(), image);
    TestImages.draw(ASTRONAUT, AffineTransform.getTranslateInstance(512, 0), image);
    try (EmotionRecognizer recognizer = EmotionRecognizer.create()) {
      assertThat(recognizer.analyze(ImageFrame.of(image))).hasSize(2);
      image.getAlphaRaster().setSamples(0, 0, 512, 512, 0, new int[512 * 512]);

      List<EmotionScores> faces = recognizer.analyze(ImageFrame.of(image));

      assertThat(faces).hasSize(1);
      assertThat(faces.getFirst().face().orElseThrow().box().x()).isGreaterThan(512);
      assertThat(recognizer.analyze(ImageFrame.decode(TestImages.encode(image, "png"))))
          .isEqualTo(faces);
    }
  }

  @ParameterizedTest
  @ValueSource(
      ints = {
        BufferedImage.TYPE_INT_ARGB,
        BufferedImage.TYPE_INT_ARGB_PRE,
        BufferedImage.TYPE_4BYTE_ABGR,
        BufferedImage.TYPE_4BYTE_ABGR_PRE
      })
  void compositesSubImageAndItsCopy(int type) {
    var image = new BufferedImage(WIDTH + 5, HEIGHT + 3, type).getSubimage(5, 3, WIDTH, HEIGHT);
    image.setRGB(0, 0, WIDTH, HEIGHT, createArgbPixels(), 0, WIDTH);

    assertComposited(ImageFrame.of(image), false, TransparencyTest::getRampAlpha, 1);
    assertComposited(
        ImageFrame.of(image).copy(ByteBuffer::allocate), false, TransparencyTest::getRampAlpha, 1);
  }

  @ParameterizedTest
  @CsvSource({
    "png, false, 8", "png, false, 16", "png, true, 8", "png, true, 16",
    "tiff, false, 8", "tiff, false, 16", "tiff, true, 8", "tiff, true, 16"
  })
  void compositesAlphaChannel(String format, boolean gray, int bitDepth) {
    var colorModel =
        new ComponentColorModel(
            ColorSpace.getInstance(gray ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB),
            /* hasAlpha= */ true,
            /* isAlphaPremultiplied= */ false,
            Transparency.TRANSLUCENT,
            bitDepth == 8 ? DataBuffer.TYPE_BYTE : DataBuffer.TYPE_USHORT);
    var raster = colorModel.createCompatibleWritableRaster(WIDTH, HEIGHT);
    int[] argb = createArgbPixels();
    for (int i = 0; i < argb.length; i++) {
      int pixel = argb[i];
      IntStream samples =
          gray
              ? IntStream.of(TestImages.computeLuma(pixel), pixel >>> 24)
              : IntStream.of(16, 8, 0, 24).map(shift -> pixel >> shift & 0xff);
      raster.setPixel(
          i % WIDTH,
          i / WIDTH,
          samples.map(value -> bitDepth == 8 ? value : 257 * value).toArray());
    }
    var image = new BufferedImage(colorModel, raster, false, null);

    assertComposited(ImageFrame.of(image), gray, TransparencyTest::getRampAlpha, 1);
    byte[] file = TestImages.encode(image, format);
    if (gray && format.equals("tiff")) {
      assertThatThrownBy(() -> ImageFrame.decode(file))
          .hasMessageContaining("gray with an alpha channel");
    } else {
      assertComposited(ImageFrame.decode(file), gray, TransparencyTest::getRampAlpha, 1);
    }
  }

  @Test
  void compositesTransparentPaletteEntries() {
    int[] palette = {0x00ff0000, 0x0000ff00, 0x80ffffff, 0xff0000ff};
    var colorModel = new IndexColorModel(8, 4, palette, 0, true, -1, DataBuffer.TYPE_BYTE);
    var image = new BufferedImage(4, 1, BufferedImage.TYPE_BYTE_INDEXED, colorModel);
    image.getRaster().setPixels(0, 0, 4, 1, new int[] {0, 1, 2, 3});

    for (ImageFrame frame :
        List.of(ImageFrame.of(image), ImageFrame.decode(TestImages.encode(image, "png")))) {
      assertThat(TestImages.readRgb(frame)).containsExactly(0, 0, 0x808080, 0x0000ff);
    }
  }

  @Test
  void compositesWebp() {
    ImageFrame frame = ImageFrame.decode(TestImages.readBytes("transparent.webp"));

    assertComposited(frame, false, x -> x < 10 ? 127 : 255, 6);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void compositesBmpOnlyIfItHasAlphaMask(boolean hasAlphaMask) {
    int headerBytes = 14 + 108;
    ByteBuffer file = ByteBuffer.allocate(headerBytes + 4 * WIDTH * HEIGHT).order(LITTLE_ENDIAN);
    file.put(ByteEdits.toAscii("BM")).putInt(file.capacity()).putInt(0).putInt(headerBytes);
    file.putInt(108).putInt(WIDTH).putInt(-HEIGHT).putShort((short) 1).putShort((short) 32);
    file.putInt(3).position(54).putInt(0xff0000).putInt(0xff00).putInt(0xff);
    file.putInt(hasAlphaMask ? 0xff000000 : 0).position(headerBytes);
    file.asIntBuffer().put(createArgbPixels());

    assertComposited(
        ImageFrame.decode(file.array()),
        false,
        hasAlphaMask ? TransparencyTest::getRampAlpha : _ -> 255,
        1);
  }

  private static int getRampAlpha(int x) {
    return Math.clamp(4L * (x - 20), 0, 255);
  }

  private static int[] createArgbPixels() {
    int[] rgb = TestImages.readRgb(ImageFrame.of(REFERENCE));
    return IntStream.range(0, rgb.length)
        .map(i -> getRampAlpha(i % WIDTH) << 24 | rgb[i])
        .toArray();
  }

  private static void assertComposited(
      ImageFrame frame, boolean gray, IntUnaryOperator alphaOfColumn, double maxMeanError) {
    int[] opaque = TestImages.readRgb(ImageFrame.of(REFERENCE));
    int[] actual = TestImages.readRgb(frame);
    assertThat(actual).hasSameSizeAs(opaque);
    double[] errorOfColumn = new double[WIDTH];
    for (int i = 0; i < opaque.length; i++) {
      int color = gray ? TestImages.computeLuma(opaque[i]) * 0x010101 : opaque[i];
      double opacity = alphaOfColumn.applyAsInt(i % WIDTH) / 255.0;
      for (int shift = 0; shift <= 16; shift += 8) {
        double error = opacity * (color >> shift & 0xff) - (actual[i] >> shift & 0xff);
        errorOfColumn[i % WIDTH] += Math.abs(error) / (3 * HEIGHT);
      }
    }
    assertThat(Arrays.stream(errorOfColumn).max().orElseThrow())
        .as("mean error in the worst column")
        .isLessThanOrEqualTo(maxMeanError);
  }
}
