package dev.mien.examples.kiosk;

import dev.mien.Emotion;
import dev.mien.EmotionScores;
import java.awt.Graphics2D;
import java.util.Optional;

/** The seven scores of the main face. */
final class ScoresCard extends Card {
  ScoresCard() {
    super(280, 400);
  }

  @Override
  void draw(Graphics2D g, ViewState state) {
    drawText(g, "Right now", Theme.SMALL, Theme.SECONDARY_TEXT, MARGIN, 30);
    Optional<EmotionScores> main = Optional.ofNullable(state.main());
    double rowHeight = (getHeight() - 52.0) / Emotion.values().length;
    double y = 40 + rowHeight / 2;
    for (Emotion emotion : Emotion.values()) {
      double score = main.map(scores -> scores.get(emotion)).orElse(0.0);
      boolean isTop = main.flatMap(EmotionScores::top).equals(Optional.of(emotion));
      drawEntry(
          g,
          Theme.formatName(emotion),
          Math.round(100 * score) + "%",
          isTop ? Theme.TEXT : Theme.SECONDARY_TEXT,
          y);
      drawBar(g, Theme.getColor(emotion), score, y + 9, 10);
      y += rowHeight;
    }
  }
}
