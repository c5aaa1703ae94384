package dev.mien.examples.kiosk;

import dev.mien.Emotion;
import dev.mien.EmotionScores;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** A lane for each expression, filled to its score, up to the last time that someone was seen. */
final class TimelineCard extends Card {
  private static final int LANES_LEFT = 104;
  private static final long MAX_STEP_MILLIS = 500;

  TimelineCard() {
    super(640, 168);
  }

  @Override
  void draw(Graphics2D g, ViewState state) {
    double rowHeight = (getHeight() - 24.0) / Emotion.values().length;
    double y = 14;
    for (Emotion emotion : Emotion.values()) {
      var lane =
          new Rectangle2D.Double(LANES_LEFT, y, getWidth() - LANES_LEFT - MARGIN, rowHeight - 4);
      drawText(
          g,
          Theme.formatName(emotion),
          Theme.SMALL,
          Theme.SECONDARY_TEXT,
          MARGIN,
          lane.getCenterY() + 5);
      g.setColor(Theme.withOpacity(Theme.TRACK, 0.6));
      g.fill(lane);
      g.setColor(Theme.getColor(emotion));
      drawLane(g, lane, state.timeline(), emotion);
      y += rowHeight;
    }
  }

  private static void drawLane(
      Graphics2D g, Rectangle2D lane, List<EmotionScores> timeline, Emotion emotion) {
    double pixelsPerMilli = lane.getWidth() / ViewState.TIMELINE_LENGTH.toMillis();
    for (int i = 1; i < timeline.size(); i++) {
      long latest = timeline.get(timeline.size() - 1).time().toMillis();
      long start = timeline.get(i - 1).time().toMillis();
      long end = timeline.get(i).time().toMillis();
      if (end - start <= MAX_STEP_MILLIS) {
        // Whole pixels, or seams would show between the frames.
        double left = Math.rint(lane.getMaxX() - (latest - start) * pixelsPerMilli);
        double right = Math.rint(lane.getMaxX() - (latest - end) * pixelsPerMilli);
        double height = lane.getHeight() * timeline.get(i).get(emotion);
        g.fill(new Rectangle2D.Double(left, lane.getMaxY() - height, right - left, height));
      }
    }
  }
}
