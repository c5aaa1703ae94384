package dev.mien.behaviour;

import dev.mien.ImageFrame;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.Arrays;
import java.util.Random;

/** An image composed of heads and occluders. */
final class SceneImage {
  final BufferedImage image;
  private final Graphics2D graphics;

  SceneImage() {
    this(640, 480);
  }

  SceneImage(int width, int height) {
    image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    graphics = image.createGraphics();
    graphics.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    graphics.setColor(Color.GRAY);
    graphics.fillRect(0, 0, width, height);
  }

  static SceneImage of(Portrait portrait) {
    return new SceneImage().addFace(portrait, 320, 240, 150);
  }

  /** Adds a head whose face has this center and width. */
  SceneImage addFace(Portrait portrait, double x, double y, double size) {
    var transform = AffineTransform.getTranslateInstance(x, y);
    transform.scale(size / portrait.size(), size / portrait.size());
    transform.translate(-portrait.x(), -portrait.y());
    graphics.setClip(
        new Rectangle2D.Double(x - 0.85 * size, y - 1.2 * size, 1.7 * size, 2.2 * size));
    graphics.drawImage(portrait.image(), transform, null);
    graphics.setClip(null);
    return this;
  }

  SceneImage fillRectangle(int x, int y, int width, int height, Color color) {
    graphics.setColor(color);
    graphics.fillRect(x, y, width, height);
    return this;
  }

  /** Copies the red channel to the others, as an infrared camera roughly does. */
  SceneImage toGray() {
    int[] red =
        image.getRaster().getSamples(0, 0, image.getWidth(), image.getHeight(), 0, (int[]) null);
    image.getRaster().setSamples(0, 0, image.getWidth(), image.getHeight(), 1, red);
    image.getRaster().setSamples(0, 0, image.getWidth(), image.getHeight(), 2, red);
    return this;
  }

  SceneImage blend(SceneImage other, double opacity) {
    graphics.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
    graphics.drawImage(other.image, 0, 0, null);
    graphics.setComposite(AlphaComposite.SrcOver);
    return this;
  }

  /** Darkens the image, and adds noise to each channel. */
  SceneImage addLowLightNoise(Random random) {
    int[] samples =
        image.getRaster().getPixels(0, 0, image.getWidth(), image.getHeight(), (int[]) null);
    Arrays.setAll(samples, i -> Math.clamp(samples[i] - 70 + random.nextInt(-24, 25), 0, 255));
    image.getRaster().setPixels(0, 0, image.getWidth(), image.getHeight(), samples);
    return this;
  }

  ImageFrame toFrame() {
    return ImageFrame.of(image);
  }

  ImageFrame toFrameAt(double seconds) {
    return toFrame().at(Duration.ofNanos(Math.round(seconds * 1e9)));
  }
}
