package dev.mien.benchmarks.support;

import java.util.Locale;

/** A square chart in SVG. Coordinates run from 0 to 1, from the top left corner of its area. */
public final class Plot {
  public static final String BLUE = "#1f5fbf";

  public static final String TEXT_COLOR = "#222";

  private static final int LEFT = 90;
  private static final int TOP = 20;
  private static final int SIZE_PIXELS = 420;

  private final StringBuilder svg = new StringBuilder();

  /** Starts a chart with the titles of its axes. */
  public Plot(String xTitle, String yTitle) {
    svg.append("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 530 500' width='530'")
        .append(" font-family='sans-serif' font-size='12' text-anchor='middle'>\n")
        .append("<rect width='530' height='500' fill='white'/>\n");
    drawText(0.5, 1.11, TEXT_COLOR, xTitle);
    appendElement(
        "<text transform='translate(16 %d) rotate(-90)'>%s</text>", TOP + SIZE_PIXELS / 2, yTitle);
  }

  /** Shades the area, and marks both axes from {@code minPercent} up to 100. */
  public void drawPercentAxes(int minPercent, int stepPercent) {
    drawSquare(0, 0, 1, 0.05);
    for (int percent = minPercent; percent <= 100; percent += stepPercent) {
      double fraction = (percent - minPercent) / (100.0 - minPercent);
      drawText(fraction, 1.04, TEXT_COLOR, percent + "%");
      drawText(-0.06, 1 - fraction, TEXT_COLOR, percent + "%");
    }
  }

  /** Draws a blue square. */
  public void drawSquare(double x, double y, double side, double opacity) {
    appendElement(
        "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' fill='%s' opacity='%.2f'/>",
        LEFT + SIZE_PIXELS * x,
        TOP + SIZE_PIXELS * y,
        SIZE_PIXELS * side - 1,
        SIZE_PIXELS * side - 1,
        BLUE,
        opacity);
  }

  /** Draws a dashed line. */
  public void drawLine(double fromX, double fromY, double toX, double toY, String color) {
    appendElement(
        "<path d='M%.1f %.1f L%.1f %.1f' stroke='%s' stroke-dasharray='4'/>",
        LEFT + SIZE_PIXELS * fromX,
        TOP + SIZE_PIXELS * fromY,
        LEFT + SIZE_PIXELS * toX,
        TOP + SIZE_PIXELS * toY,
        color);
  }

  /** Draws a point, with a radius in pixels. */
  public void drawPoint(double x, double y, int radius, String color) {
    appendElement(
        "<circle cx='%.1f' cy='%.1f' r='%d' fill='%s'/>",
        LEFT + SIZE_PIXELS * x, TOP + SIZE_PIXELS * y, radius, color);
  }

  /** Draws {@code text}, centered on {@code x} and {@code y}. */
  public void drawText(double x, double y, String color, String text) {
    appendElement(
        "<text x='%.1f' y='%.1f' fill='%s'>%s</text>",
        LEFT + SIZE_PIXELS * x, TOP + SIZE_PIXELS * y + 4, color, text);
  }

  /** Returns the file's text. */
  public String toSvg() {
    return svg + "</svg>\n";
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a new dependency.
  private void appendElement(String element, Object... values) {
    svg.append(String.format(Locale.ROOT, element, values)).append('\n');
  }
}
