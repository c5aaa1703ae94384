package dev.mien.benchmarks.render;

import dev.mien.ImageFrame;
import dev.mien.spi.Pixels;
import dev.mien.training.data.Sample;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Image operations, each of which returns a new image of type {@code TYPE_3BYTE_BGR}. */
public final class Images {
  private Images() {}

  /** Loads a sample's photo. */
  public static BufferedImage load(Sample sample) {
    try {
      return copyOf(sample.picture().load());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Loads a photo. */
  public static BufferedImage read(Path file) {
    try {
      return copyOf(ImageFrame.read(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns samples whose images pass through {@code filter}, with a fixed seed for each. */
  public static List<Sample> transformSamples(
      List<Sample> samples, BiFunction<BufferedImage, Random, BufferedImage> filter) {
    return samples.stream()
        .map(sample ->
            new Sample(
                sample.name(),
                sample.person(),
                sample.label(),
                () -> ImageFrame.of(filter.apply(load(sample), createRandom(sample)))))
        .toList();
  }

  /** Returns a generator that depends on a sample's name alone, wherever its file is. */
  public static Random createRandom(Sample sample) {
    return new Random(new File(sample.name()).getName().hashCode() * 0x9e3779b97f4a7c15L);
  }

  /** Returns a copy of a frame. */
  public static BufferedImage copyOf(ImageFrame frame) {
    Pixels pixels = frame.pixels();
    var image = new BufferedImage(pixels.width(), pixels.height(), BufferedImage.TYPE_3BYTE_BGR);
    byte[] bgr = getBytes(image);
    pixels.forEachRow((row, y) -> {
      for (int x = 0, offset = 3 * y * row.length; x < row.length; x++, offset += 3) {
        bgr[offset] = (byte) row[x];
        bgr[offset + 1] = (byte) (row[x] >> 8);
        bgr[offset + 2] = (byte) (row[x] >> 16);
      }
    });
    return image;
  }

  /** Returns the backing BGR array of an image that this class created. */
  public static byte[] getBytes(BufferedImage image) {
    return ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
  }

  /** Returns a drawing on a black background. */
  public static BufferedImage draw(int width, int height, Consumer<Graphics2D> drawing) {
    return drawOnBackground(width, height, 0, drawing);
  }

  /** Returns a drawing on a mid-gray background. */
  public static BufferedImage drawOnGray(int width, int height, Consumer<Graphics2D> drawing) {
    return drawOnBackground(width, height, 128, drawing);
  }

  private static BufferedImage drawOnBackground(
      int width, int height, int backgroundLevel, Consumer<Graphics2D> drawing) {
    var image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
    Arrays.fill(getBytes(image), (byte) backgroundLevel);
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);

    drawing.accept(graphics);
    graphics.dispose();
    return image;
  }

  /** Returns an image scaled to a height, in the middle of a larger or smaller frame. */
  public static BufferedImage scaleAndCenter(
      BufferedImage image, double scaledHeight, int width, int height) {
    double scale = scaledHeight / image.getHeight();
    var transform =
        AffineTransform.getTranslateInstance(
            (width - scale * image.getWidth()) / 2, (height - scaledHeight) / 2);
    transform.scale(scale, scale);
    return draw(width, height, graphics -> graphics.drawImage(image, transform, null));
  }

  /** Returns an image scaled to a longer side, in the middle of a gray 640×480 frame. */
  public static BufferedImage centerOnGray(BufferedImage image, double longerSide) {
    double scale = longerSide / Math.max(image.getWidth(), image.getHeight());
    var transform =
        AffineTransform.getTranslateInstance(
            (640 - scale * image.getWidth()) / 2, (480 - scale * image.getHeight()) / 2);
    transform.scale(scale, scale);
    return drawOnGray(640, 480, graphics -> graphics.drawImage(image, transform, null));
  }

  /** Returns an image rotated by 180 degrees. */
  public static BufferedImage rotate180(BufferedImage image) {
    return copyOf(ImageFrame.of(image).rotated(180));
  }

  /** Returns a tight crop of a face with a flat square, 42% of its width, somewhere over it. */
  public static BufferedImage addPatch(BufferedImage crop, Random random) {
    int side = Math.round(0.42f * crop.getWidth());
    return draw(
        crop.getWidth(),
        crop.getHeight(),
        graphics -> {
          graphics.drawImage(crop, 0, 0, null);
          graphics.setColor(new Color(random.nextInt(256) * 0x010101));
          graphics.fillRect(
              random.nextInt(crop.getWidth() - side + 1),
              random.nextInt(crop.getHeight() - side + 1),
              side,
              side);
        });
  }

  /** Returns an image at an eighth of its brightness, with undiminished sensor noise. */
  public static BufferedImage dimImage(BufferedImage image, Random random) {
    return applyToneCurve(image, level -> level / 8, 2, random);
  }

  /**
   * Returns a portrait on a pale background as a camera exposed for that background would show it.
   */
  public static BufferedImage addBacklight(BufferedImage image, Random random) {
    return applyToneCurve(image, level -> level / 5 + Math.max(0, level - 185) * 8, 2, random);
  }

  /** Returns {@code image} with Gaussian noise of standard deviation {@code noiseSigma}. */
  public static BufferedImage addNoise(BufferedImage image, double noiseSigma, Random random) {
    return applyToneCurve(image, level -> level, noiseSigma, random);
  }

  private static BufferedImage applyToneCurve(
      BufferedImage image, IntUnaryOperator curve, double noiseSigma, Random random) {
    var result =
        new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_3BYTE_BGR);
    byte[] source = getBytes(image);
    byte[] target = getBytes(result);
    int[] noise =
        IntStream.generate(() -> (int) Math.round(noiseSigma * random.nextGaussian()))
            .limit(1 << 12)
            .toArray();
    int state = random.nextInt();
    for (int i = 0; i < target.length; i++) {
      state = state * 1_664_525 + 1_013_904_223;
      target[i] =
          (byte)
              Math.max(0, Math.min(255, curve.applyAsInt(source[i] & 0xff) + noise[state >>> 20]));
    }
    return result;
  }
}
