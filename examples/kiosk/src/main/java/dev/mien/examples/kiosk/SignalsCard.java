package dev.mien.examples.kiosk;

import dev.mien.Action;
import dev.mien.EmotionScores;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.Optional;

/** What the main face is doing: its actions, and whether it looks at the camera and talks. */
final class SignalsCard extends Card {
  private static final double BADGE_HEIGHT = 30;

  SignalsCard() {
    super(240, 400);
  }

  @Override
  void draw(Graphics2D g, ViewState state) {
    drawText(g, "Movements", Theme.SMALL, Theme.SECONDARY_TEXT, MARGIN, 30);
    Optional<EmotionScores> main = Optional.ofNullable(state.main());
    double badgeTop = getHeight() - MARGIN - BADGE_HEIGHT;
    double rowHeight = (badgeTop - 48) / Action.values().length;
    double y = 40 + rowHeight / 2;
    for (Action action : Action.values()) {
      double strength = main.map(scores -> scores.get(action)).orElse(0.0);
      Color color = strength >= 0.5 ? Theme.TEXT : Theme.SECONDARY_TEXT;
      drawText(g, Theme.formatName(action), Theme.BODY, color, MARGIN, y);
      drawBar(g, Theme.SIGNAL, strength, y + 8, 6);
      y += rowHeight;
    }
    double width = (getWidth() - 2.0 * MARGIN - 8) / 2;
    boolean looking = main.filter(EmotionScores::isLookingAtCamera).isPresent();
    boolean talking = main.filter(EmotionScores::isTalking).isPresent();
    drawBadge(g, "Looking", looking, MARGIN, badgeTop, width);
    drawBadge(g, "Talking", talking, MARGIN + width + 8, badgeTop, width);
  }

  private static void drawBadge(
      Graphics2D g, String text, boolean isActive, double left, double top, double width) {
    drawPill(g, isActive ? Theme.SIGNAL : Theme.TRACK, left, top, width, BADGE_HEIGHT);
    double indent = (width - g.getFontMetrics(Theme.BODY).stringWidth(text)) / 2;
    drawText(
        g,
        text,
        Theme.BODY,
        isActive ? Theme.BACKGROUND : Theme.SECONDARY_TEXT,
        left + indent,
        top + 20);
  }
}
