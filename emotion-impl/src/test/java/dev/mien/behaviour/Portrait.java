package dev.mien.behaviour;

import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** A portrait, with the center and width of its face in pixels. */
record Portrait(BufferedImage image, double x, double y, double size) {
  static final Portrait ASTRONAUT = new Portrait(load("astronaut.png"), 225, 131, 95);
  static final Portrait HOPPER = new Portrait(load("grace_hopper.jpg"), 265, 245, 190);

  /**
   * Grace Hopper's portrait with the astronaut's smile overlaid, so that one head has two
   * expressions.
   */
  static final Portrait HOPPER_SMILING = createSmilingHopper();

  private static Portrait createSmilingHopper() {
    BufferedImage composite = load("grace_hopper.jpg");
    var graphics = composite.createGraphics();
    graphics.setClip(new Ellipse2D.Double(205, 238, 120, 74));
    var transform = AffineTransform.getTranslateInstance(265, 272);
    transform.scale(2, 2);
    transform.rotate(-0.1);
    transform.translate(-223, -146);
    graphics.drawImage(ASTRONAUT.image, transform, null);
    graphics.dispose();
    return new Portrait(composite, HOPPER.x, HOPPER.y, HOPPER.size);
  }

  private static BufferedImage load(String name) {
    try {
      return ImageIO.read(Path.of(System.getProperty("mien.root"), "portraits", name).toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
