package dev.mien.examples.kiosk;

import dev.mien.EmotionScores;
import dev.mien.Face;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;

/** The camera's image, with each face's box, landmarks and expression, and the prompt. */
final class PreviewCard extends Card {
  PreviewCard() {
    super(640, 400);
  }

  @Override
  void draw(Graphics2D g, ViewState state) {
    BufferedImage image = state.image();
    if (image != null) {
      double scale =
          Math.min(
              (double) getWidth() / image.getWidth(), (double) getHeight() / image.getHeight());
      var toCard =
          AffineTransform.getTranslateInstance(
              (getWidth() - scale * image.getWidth()) / 2,
              (getHeight() - scale * image.getHeight()) / 2);
      toCard.scale(scale, scale);
      g.drawImage(image, toCard, null);
      state.faces().forEach(scores -> drawFace(g, scores, toCard));
    }
    drawLabel(
        g,
        state.prompt(),
        Theme.LARGE,
        Theme.TEXT,
        Theme.withOpacity(Theme.BACKGROUND, 0.85),
        getWidth() / 2.0,
        getHeight() - MARGIN);
  }

  private static void drawFace(Graphics2D g, EmotionScores scores, AffineTransform toCard) {
    Face face = scores.face().orElseThrow();
    g.setColor(Theme.withOpacity(Theme.TEXT, 0.85));
    for (Face.Point landmark : face.landmarks()) {
      Point2D point = toCard.transform(new Point2D.Double(landmark.x(), landmark.y()), null);
      g.fill(new Ellipse2D.Double(point.getX() - 1.5, point.getY() - 1.5, 3, 3));
    }
    Face.Box box = face.box();
    var frame =
        new RoundRectangle2D.Double(
            box.x() - 10, box.y() - 10, box.width() + 20, box.height() + 20, 20, 20);
    var outline = toCard.createTransformedShape(frame);
    Color color = scores.top().map(Theme::getColor).orElse(Theme.SECONDARY_TEXT);
    g.setColor(color);
    g.setStroke(new BasicStroke(3));
    g.draw(outline);
    Rectangle2D bounds = outline.getBounds2D();
    scores
        .top()
        .ifPresent(top ->
            drawLabel(
                g,
                Theme.formatName(top),
                Theme.BODY,
                Theme.BACKGROUND,
                color,
                bounds.getCenterX(),
                Math.max(36, bounds.getY() - 8)));
  }

  private static void drawLabel(
      Graphics2D g,
      String text,
      Font font,
      Color foreground,
      Color background,
      double centerX,
      double bottom) {
    double size = font.getSize();
    double width = g.getFontMetrics(font).stringWidth(text);
    drawPill(
        g, background, centerX - width / 2 - size, bottom - 2 * size, width + 2 * size, 2 * size);
    drawText(g, text, font, foreground, centerX - width / 2, bottom - 0.65 * size);
  }
}
