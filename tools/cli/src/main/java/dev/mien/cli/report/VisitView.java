package dev.mien.cli.report;

import static java.util.Comparator.comparing;

import dev.mien.EmotionScores;
import dev.mien.cli.study.Recording;
import dev.mien.stream.Mood;
import dev.mien.stream.Visit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The template's view of one visit. {@code totals} and {@code chart} are null if the face was never
 * read.
 */
record VisitView(
    Visit visit,
    String start,
    String end,
    String startValence,
    String endValence,
    MeanPosition.Marker position,
    @Nullable Totals totals,
    @Nullable Chart chart,
    List<Expression> expressions,
    List<Extreme> extremes) {
  /** A label's time as the top label, and its peak score. */
  record Expression(
      ExpressionSummary.LabelFraction fraction, String duration, String peak, String time) {}

  /** The frame with the highest or lowest valence, and its position in the chart. */
  record Extreme(String name, String valence, String time, String left, String top) {}

  static VisitView of(
      Visit visit, Timeline timeline, MeanPosition position, Recording recording, Palette palette) {
    Mood mood = visit.mood();
    Totals totals = Totals.createWithCounts(List.of(mood), palette);
    List<Extreme> extremes = new ArrayList<>();
    if (totals != null) {
      // If every valence was negative, the maximum is not a positive moment.
      mood.mostPositive()
          .map(moment ->
              createExtreme(
                  moment.valence() < 0 ? "Least negative" : "Most positive", moment, visit))
          .ifPresent(extremes::add);
      mood.mostNegative()
          .map(moment ->
              createExtreme(
                  moment.valence() > 0 ? "Least positive" : "Most negative", moment, visit))
          .ifPresent(extremes::add);
    }
    return new VisitView(
        visit,
        ValueFormat.formatTimestamp(visit.start()),
        ValueFormat.formatTimestamp(visit.end()),
        ValueFormat.formatSigned(visit.startValence()),
        ValueFormat.formatSigned(visit.endValence()),
        position.createMarker(),
        totals,
        totals == null ? null : Chart.of(visit, timeline, recording, palette),
        mood.labelTimes().keySet().stream()
            .sorted(comparing(mood::timeInLabel).reversed())
            .map(label ->
                createExpression(label, mood, timeline.findPeak(label).orElseThrow(), palette))
            .toList(),
        extremes);
  }

  private static Expression createExpression(
      String label, Mood mood, EmotionScores peak, Palette palette) {
    return new Expression(
        ExpressionSummary.createFraction(label, mood.shareOfLabel(label), palette),
        ValueFormat.formatDuration(mood.timeInLabel(label)),
        ValueFormat.formatPercent(peak.get(label)),
        ValueFormat.formatTimestamp(peak.time()));
  }

  private static Extreme createExtreme(String name, Mood.Moment moment, Visit visit) {
    return new Extreme(
        name,
        ValueFormat.formatSigned(moment.valence()),
        ValueFormat.formatTimestamp(moment.time()),
        Chart.formatPosition(visit, moment.time()),
        ValueFormat.formatCssPercent((1 - moment.valence()) / 2));
  }
}
