package dev.mien.deep.bundled.face;

import static dev.mien.deep.bundled.face.NetworkLayout.PIXEL_COUNT;
import static dev.mien.deep.bundled.face.NetworkLayout.VIEW_SIZE_PIXELS;

import dev.mien.impl.math.PixelStatistics;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import dev.mien.spi.Sampler;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Draws shapes with random textures on a view. */
final class Painter {
  private final BufferedImage stencil =
      new BufferedImage(VIEW_SIZE_PIXELS, VIEW_SIZE_PIXELS, BufferedImage.TYPE_BYTE_GRAY);
  private final byte[] opacity = ((DataBufferByte) stencil.getRaster().getDataBuffer()).getData();
  private final Graphics2D graphics = stencil.createGraphics();
  private final Sampler sampler = new Sampler(VIEW_SIZE_PIXELS, 2);
  private final float[] textureBuffer = new float[PIXEL_COUNT];
  private final List<AnnotatedFace> photos;
  private final Random random;

  /** Creates a painter that samples texture patches from {@code photos}. */
  Painter(List<AnnotatedFace> photos, Random random) {
    this.photos = photos;
    this.random = random;
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
  }

  static Shape createEllipse(double x, double y, double width, double height) {
    return new Ellipse2D.Double(x - width / 2, y - height / 2, width, height);
  }

  /** Returns a line with round ends. */
  static Shape createLine(double fromX, double fromY, double toX, double toY, double width) {
    return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
        .createStrokedShape(new Line2D.Double(fromX, fromY, toX, toY));
  }

  /**
   * Returns a random texture with a mean near {@code level}. The next call overwrites the array.
   */
  float[] createTexture(double level) {
    double kind = random.nextDouble();
    if (kind < 0.3) {
      Arrays.fill(textureBuffer, (float) level);
      return textureBuffer;
    }
    if (kind < 0.65) {
      samplePatch(textureBuffer);
    } else {
      fillNoise(textureBuffer, random.nextInt(3, 40), random.nextInt(3, 40));
    }
    PixelStatistics.standardize(textureBuffer);
    double contrast = random.nextDouble() * random.nextDouble(40);
    double gradientX = 0.6 * random.nextGaussian();
    double gradientY = 0.6 * random.nextGaussian();
    for (int y = 0; y < VIEW_SIZE_PIXELS; y++) {
      for (int x = 0; x < VIEW_SIZE_PIXELS; x++) {
        double shade =
            gradientX * (x - VIEW_SIZE_PIXELS / 2.0) + gradientY * (y - VIEW_SIZE_PIXELS / 2.0);
        textureBuffer[y * VIEW_SIZE_PIXELS + x] =
            (float) (level + shade + contrast * textureBuffer[y * VIEW_SIZE_PIXELS + x]);
      }
    }
    return textureBuffer;
  }

  /** Returns printed fabric of about the brightness {@code level}: a tiled patch, or stripes. */
  float[] createPattern(double level) {
    float[] tile = new float[PIXEL_COUNT];
    samplePatch(tile);
    PixelStatistics.standardize(tile);
    double contrast = random.nextDouble(25, 90);
    double frequency = Math.exp(random.nextDouble(Math.log(10)));
    double angleRadians = random.nextBoolean() ? 0 : random.nextDouble(Math.PI);
    double cos = frequency * Math.cos(angleRadians);
    double sin = frequency * Math.sin(angleRadians);
    boolean isStriped = random.nextInt(6) == 0;
    float steepness = random.nextBoolean() ? 1 : 4;
    for (int y = 0; y < VIEW_SIZE_PIXELS; y++) {
      for (int x = 0; x < VIEW_SIZE_PIXELS; x++) {
        int column = Math.floorMod((int) (x * cos + y * sin), VIEW_SIZE_PIXELS);
        int row = isStriped ? 0 : Math.floorMod((int) (y * cos - x * sin), VIEW_SIZE_PIXELS);
        float value = Math.clamp(steepness * tile[row * VIEW_SIZE_PIXELS + column], -1.5f, 1.5f);
        textureBuffer[y * VIEW_SIZE_PIXELS + x] =
            (float) Math.clamp(level + contrast * value, 5, 250);
      }
    }
    return textureBuffer;
  }

  /** Writes a random patch of a random photo to {@code out}. It is too small to contain a face. */
  void samplePatch(float[] out) {
    Pixels photo = photos.get(random.nextInt(photos.size())).image();
    double size = photo.width() * random.nextDouble(0.12, 0.4);
    sampler.grey(
        photo,
        new Region(
            random.nextDouble(size / 2, photo.width() - size / 2),
            random.nextDouble(size / 2, photo.height() - size / 2),
            size,
            random.nextDouble(2 * Math.PI)),
        out);
  }

  /**
   * Writes value noise in [−1, 1] to {@code out}, on a grid of {@code columnCount} by {@code
   * rowCount} cells.
   */
  void fillNoise(float[] out, int columnCount, int rowCount) {
    int gridSize = Math.max(columnCount, rowCount) + 1;
    float[] grid = new float[gridSize * gridSize];
    for (int i = 0; i < grid.length; i++) {
      grid[i] = 2 * random.nextFloat() - 1;
    }
    for (int y = 0; y < VIEW_SIZE_PIXELS; y++) {
      for (int x = 0; x < VIEW_SIZE_PIXELS; x++) {
        out[y * VIEW_SIZE_PIXELS + x] =
            Warp.interpolate(
                grid,
                gridSize,
                (float) x * columnCount / VIEW_SIZE_PIXELS,
                (float) y * rowCount / VIEW_SIZE_PIXELS);
      }
    }
  }

  /** Covers {@code shape} with {@code texture}. */
  void fill(float[] view, Shape shape, float[] texture) {
    rasterize(shape);
    for (int i = 0; i < PIXEL_COUNT; i++) {
      view[i] += (opacity[i] & 0xff) / 255f * (texture[i] - view[i]);
    }
  }

  /** Blends the pixels in {@code shape} toward the gray {@code level} by {@code fraction}. */
  void tint(float[] view, Shape shape, double level, double fraction) {
    rasterize(shape);
    float target = (float) level;
    float strength = (float) fraction / 255;
    for (int i = 0; i < PIXEL_COUNT; i++) {
      view[i] += (opacity[i] & 0xff) * strength * (target - view[i]);
    }
  }

  private void rasterize(Shape shape) {
    Arrays.fill(opacity, (byte) 0);
    graphics.fill(shape);
  }
}
