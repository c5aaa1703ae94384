package dev.mien.examples.kiosk;

import dev.mien.Emotion;
import dev.mien.stream.Mood;
import dev.mien.stream.Visit;
import java.awt.Graphics2D;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** The last visit: its length, attention, valence, longest expressions, actions and gestures. */
final class VisitCard extends Card {
  VisitCard() {
    super(536, 168);
  }

  @Override
  void draw(Graphics2D g, ViewState state) {
    Visit visit = state.lastVisit();
    String title = visit == null ? "Last visit" : "Last visit: " + formatSeconds(visit.length());
    drawText(g, title, Theme.SMALL, Theme.SECONDARY_TEXT, MARGIN, 30);
    if (visit == null) {
      drawText(g, "Step away to see your summary", Theme.BODY, Theme.SECONDARY_TEXT, MARGIN, 62);
      return;
    }
    drawText(g, "Thanks for visiting!", Theme.LARGE, Theme.TEXT, MARGIN, 64);
    Mood mood = visit.mood();
    String attention =
        "Looked for %s, talked for %s"
            .formatted(formatSeconds(mood.timeLooking()), formatSeconds(mood.timeTalking()));
    drawRightAligned(g, attention, 30);
    drawRightAligned(
        g,
        String.format(
            Locale.ROOT, "Valence %+.1f to %+.1f", visit.startValence(), visit.endValence()),
        62);
    List<Emotion> longest =
        mood.times().keySet().stream()
            .sorted(Comparator.comparing(mood::timeIn).reversed())
            .limit(2)
            .toList();
    double y = 96;
    for (Emotion emotion : longest) {
      drawEntry(
          g,
          Theme.formatName(emotion),
          formatSeconds(mood.timeIn(emotion)),
          Theme.getColor(emotion),
          y);
      y += 25;
    }
    var movements = new StringJoiner(", ");
    mood.actionTimes()
        .forEach(
            (action, time) -> movements.add(Theme.formatName(action) + " " + formatSeconds(time)));
    mood.gestures()
        .forEach((gesture, count) -> movements.add(Theme.formatName(gesture) + " × " + count));
    drawText(g, movements.toString(), Theme.SMALL, Theme.SIGNAL, MARGIN, 146);
  }

  private void drawRightAligned(Graphics2D g, String text, double baseline) {
    double width = g.getFontMetrics(Theme.SMALL).stringWidth(text);
    drawText(g, text, Theme.SMALL, Theme.SECONDARY_TEXT, getWidth() - MARGIN - width, baseline);
  }

  private static String formatSeconds(Duration time) {
    return String.format(Locale.ROOT, "%.1f s", time.toMillis() / 1000.0);
  }
}
