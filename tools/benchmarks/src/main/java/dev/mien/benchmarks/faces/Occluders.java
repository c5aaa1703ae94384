package dev.mien.benchmarks.faces;

import dev.mien.spi.FaceShape;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.RoundRectangle2D;

/** Draws synthetic occluders over a face. Lengths are in outer-eye distances. */
final class Occluders {
  private static final int NOSE_BRIDGE = 28;
  private static final Color FRAME_COLOR = new Color(0x2a2018);

  private Occluders() {}

  /** A pleated dark mask, from the bridge of the nose to below the chin. */
  static void drawMask(Graphics2D graphics, Portrait portrait) {
    FaceShape face = portrait.shape();
    float unit = (float) LandmarkMetrics.computeOuterEyeDistance(face);
    Path2D cloth = new Path2D.Double();
    cloth.moveTo(face.x(NOSE_BRIDGE), face.y(NOSE_BRIDGE));
    for (int jaw = 2; jaw <= 14; jaw++) {
      cloth.lineTo(face.x(jaw), face.y(jaw));
    }
    cloth.closePath();
    graphics.setPaint(
        new GradientPaint(
            LandmarkMetrics.getPoint(face, NOSE_BRIDGE),
            new Color(0x34363c),
            LandmarkMetrics.getPoint(face, 8),
            new Color(0x16171a)));
    graphics.fill(cloth);
    graphics.setStroke(createStroke(0.06f * unit));
    graphics.draw(cloth);
    graphics.setStroke(createStroke(0.02f * unit));
    graphics.draw(
        new Line2D.Double(LandmarkMetrics.getPoint(face, 2), LandmarkMetrics.getPoint(face, 0)));
    graphics.draw(
        new Line2D.Double(LandmarkMetrics.getPoint(face, 14), LandmarkMetrics.getPoint(face, 16)));
    graphics.setColor(new Color(0, 0, 0, 70));
    for (int jaw = 3; jaw <= 5; jaw++) {
      Point2D middle = LandmarkMetrics.getMidpoint(face, jaw, 16 - jaw);
      graphics.draw(
          new QuadCurve2D.Double(
              face.x(jaw),
              face.y(jaw),
              middle.getX(),
              middle.getY() - 0.1 * unit,
              face.x(16 - jaw),
              face.y(16 - jaw)));
    }
  }

  /** A hand in the color of the person's cheek, its fingers across the mouth. */
  static void drawHand(Graphics2D graphics, Portrait portrait) {
    Point2D cheek = LandmarkMetrics.getMidpoint(portrait.shape(), 2, 30);
    Color skin = new Color(portrait.photo().getRGB((int) cheek.getX(), (int) cheek.getY()));
    setOrigin(graphics, portrait, 48, 54);
    graphics.rotate(0.2);
    graphics.setPaint(new GradientPaint(0.4f, 0, skin, 1.6f, 1.2f, skin.darker()));
    graphics.setStroke(createStroke(0.55f));
    graphics.draw(new Line2D.Double(0.8, 0.2, 1.7, 1.9));
    graphics.fill(new RoundRectangle2D.Double(0.2, -0.3, 0.85, 0.8, 0.4, 0.4));
    float[] tips = {-0.55f, -0.65f, -0.58f, -0.38f};
    for (int finger = 0; finger < tips.length; finger++) {
      float top = -0.3f + 0.195f * finger;
      graphics.setPaint(new GradientPaint(0, top + 0.1f, skin, 0, top + 0.23f, skin.darker()));
      graphics.fill(
          new RoundRectangle2D.Double(tips[finger], top, 0.4 - tips[finger], 0.205, 0.2, 0.2));
    }
  }

  /** A pale mug, raised to the upper lip. */
  static void drawCup(Graphics2D graphics, Portrait portrait) {
    setOrigin(graphics, portrait, 48, 54);
    graphics.setPaint(
        new GradientPaint(-0.15f, 0, new Color(0xf0eee8), 0.5f, 0, new Color(0xa09e98), true));
    graphics.setStroke(createStroke(0.1f));
    graphics.draw(new Ellipse2D.Double(0.25, 0, 0.5, 0.55));
    graphics.fill(new RoundRectangle2D.Double(-0.45, -0.2, 0.9, 1.05, 0.2, 0.2));
    graphics.setColor(new Color(0xc8c6c0));
    graphics.fill(new Ellipse2D.Double(-0.45, -0.25, 0.9, 0.16));
  }

  /** Dark frames with clear lenses. */
  static void drawGlasses(Graphics2D graphics, Portrait portrait) {
    drawEyewear(graphics, portrait, 0.34, new Color(255, 255, 255, 25));
  }

  /** Larger lenses that all but hide the eyes. */
  static void drawSunglasses(Graphics2D graphics, Portrait portrait) {
    drawEyewear(graphics, portrait, 0.44, new Color(12, 12, 16, 240));
  }

  private static void drawEyewear(
      Graphics2D graphics, Portrait portrait, double height, Color tint) {
    setOrigin(graphics, portrait, 36, 45);
    graphics.setStroke(createStroke(0.035f));
    for (int side = 0; side < 2; side++) {
      Shape lens = new RoundRectangle2D.Double(0.08, -0.16, 0.56, height, 0.26, 0.26);
      graphics.setColor(tint);
      graphics.fill(lens);
      graphics.setColor(FRAME_COLOR);
      graphics.draw(lens);
      graphics.draw(new Line2D.Double(0, -0.07, 0.08, -0.05));
      graphics.draw(new Line2D.Double(0.64, -0.07, 0.78, -0.05));
      graphics.scale(-1, 1);
    }
  }

  /** Puts the origin between two landmarks, level with the eyes, and sets the unit of length. */
  private static void setOrigin(
      Graphics2D graphics, Portrait portrait, int firstIndex, int secondIndex) {
    Point2D origin = LandmarkMetrics.getMidpoint(portrait.shape(), firstIndex, secondIndex);
    double unit = LandmarkMetrics.computeOuterEyeDistance(portrait.shape());
    graphics.translate(origin.getX(), origin.getY());
    graphics.rotate(portrait.shape().region().angle());
    graphics.scale(unit, unit);
  }

  private static BasicStroke createStroke(float width) {
    return new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
  }
}
