package dev.mien.examples.kiosk;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.RoundRectangle2D;
import javax.swing.JComponent;

/** A rounded panel that draws one part of the {@link ViewState}. */
abstract class Card extends JComponent {
  static final int MARGIN = 20;
  private static final int CORNER_DIAMETER = 24;

  private ViewState state = ViewState.WAITING;

  Card(int width, int height) {
    setPreferredSize(new Dimension(width, height));
  }

  abstract void draw(Graphics2D g, ViewState state);

  final void display(ViewState state) {
    this.state = state;
    repaint();
  }

  @Override
  protected final void paintComponent(Graphics graphics) {
    var g = (Graphics2D) graphics.create();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    g.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    var outline =
        new RoundRectangle2D.Double(
            0, 0, getWidth(), getHeight(), CORNER_DIAMETER, CORNER_DIAMETER);
    g.setColor(Theme.CARD);
    g.fill(outline);
    g.clip(outline);
    draw(g, state);
    g.dispose();
  }

  static void drawText(
      Graphics2D g, String text, Font font, Color color, double left, double baseline) {
    g.setFont(font);
    g.setColor(color);
    g.drawString(text, (float) left, (float) baseline);
  }

  /** Writes a name and a value at the two ends of a line. */
  final void drawEntry(Graphics2D g, String name, String value, Color color, double baseline) {
    drawText(g, name, Theme.BODY, color, MARGIN, baseline);
    drawText(
        g,
        value,
        Theme.BODY,
        color,
        getWidth() - MARGIN - g.getFontMetrics().stringWidth(value),
        baseline);
  }

  /** Draws a bar across the card, filled from 0 to 1. */
  final void drawBar(Graphics2D g, Color color, double fraction, double top, double height) {
    double width = getWidth() - 2.0 * MARGIN;
    drawPill(g, Theme.TRACK, MARGIN, top, width, height);
    drawPill(g, color, MARGIN, top, height + fraction * (width - height), height);
  }

  static void drawPill(Graphics2D g, Color color, double x, double y, double width, double height) {
    g.setColor(color);
    g.fill(new RoundRectangle2D.Double(x, y, width, height, height, height));
  }
}
