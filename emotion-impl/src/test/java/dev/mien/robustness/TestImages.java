package dev.mien.robustness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.Emotion;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** The test images, and metrics that compare images and scores. */
final class TestImages {
  static final Path ROOT = Path.of(System.getProperty("mien.root"));
  static final Path FIXTURES = ROOT.resolve("emotion-impl/src/test/resources/dev/mien/robustness");

  /** The astronaut's face at 101 x 119 pixels, from which every file in its directory was made. */
  static final BufferedImage REFERENCE = load(getPath("plain.png"));

  static final BufferedImage ASTRONAUT = load(ROOT.resolve("portraits/astronaut.png"));
  static final BufferedImage HOPPER = load(ROOT.resolve("portraits/grace_hopper.jpg"));

  private TestImages() {}

  static Path getPath(String name) {
    return FIXTURES.resolve("images").resolve(name);
  }

  static byte[] readBytes(String name) {
    try {
      return Files.readAllBytes(getPath(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static byte[] encode(BufferedImage image, String format) {
    var out = new ByteArrayOutputStream();
    try {
      assertThat(ImageIO.write(image, format, out)).isTrue();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  static BufferedImage createBlank(int width, int height) {
    var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.setColor(Color.GRAY);
    graphics.fillRect(0, 0, width, height);
    graphics.dispose();
    return image;
  }

  static BufferedImage draw(BufferedImage image, AffineTransform transform, BufferedImage canvas) {
    Graphics2D graphics = canvas.createGraphics();
    graphics.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    graphics.drawImage(image, transform, null);
    graphics.dispose();
    return canvas;
  }

  static BufferedImage scale(BufferedImage image, double factor) {
    return draw(
        image,
        AffineTransform.getScaleInstance(factor, factor),
        createBlank((int) (image.getWidth() * factor), (int) (image.getHeight() * factor)));
  }

  static int[] readRgb(ImageFrame frame) {
    int count = frame.width() * frame.height();
    int[] xs = IntStream.range(0, count).map(i -> i % frame.width()).toArray();
    int[] ys = IntStream.range(0, count).map(i -> i / frame.width()).toArray();
    int[] rgb = new int[count];
    frame.pixels().read(xs, ys, count, rgb);
    return rgb;
  }

  static int computeLuma(int rgb) {
    return Math.round(
        0.299f * (rgb >> 16 & 0xff) + 0.587f * (rgb >> 8 & 0xff) + 0.114f * (rgb & 0xff));
  }

  /** Returns the mean absolute difference from {@link #REFERENCE}, in 8-bit levels. */
  static double computeMeanError(ImageFrame frame, boolean gray) {
    assertThat(frame.width()).isEqualTo(REFERENCE.getWidth());
    assertThat(frame.height()).isEqualTo(REFERENCE.getHeight());
    int[] actual = readRgb(frame);
    double sum = 0;
    for (int i = 0; i < actual.length; i++) {
      int reference = REFERENCE.getRGB(i % REFERENCE.getWidth(), i / REFERENCE.getWidth());
      int expected = gray ? computeLuma(reference) * 0x010101 : reference;
      for (int shift = 0; shift <= 16; shift += 8) {
        sum += Math.abs((actual[i] >> shift & 0xff) - (expected >> shift & 0xff));
      }
    }
    return sum / (3 * actual.length);
  }

  /** Returns the largest difference between two scores of the same emotion. */
  static double computeMaxScoreDifference(EmotionScores first, EmotionScores second) {
    return Arrays.stream(Emotion.values())
        .mapToDouble(emotion -> Math.abs(first.get(emotion) - second.get(emotion)))
        .max()
        .orElseThrow();
  }

  private static BufferedImage load(Path file) {
    try {
      return ImageIO.read(file.toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
