package dev.mien.cli.report;

import dev.mien.EmotionScores;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** The cells for labels and valence that all tables share. */
record ExpressionSummary(
    LabelFraction top,
    List<LabelFraction> fractions,
    String valence,
    double valenceSortKey,
    String valenceLeft,
    String valenceWidth,
    boolean negative) {
  /** A label's fraction of the time or of the scores. */
  record LabelFraction(String label, String color, String percent, String width) {}

  /** Summarizes the scores of {@code face}; empty if it was not read. */
  static Optional<ExpressionSummary> of(EmotionScores face, Palette palette) {
    return face.label().map(top -> of(top, face::get, face.valence(), palette));
  }

  static ExpressionSummary of(
      String top, ToDoubleFunction<String> getFraction, double valence, Palette palette) {
    return new ExpressionSummary(
        createFraction(top, getFraction.applyAsDouble(top), palette),
        palette.labels().stream()
            .filter(label -> getFraction.applyAsDouble(label) >= 0.001)
            .map(label -> createFraction(label, getFraction.applyAsDouble(label), palette))
            .toList(),
        ValueFormat.formatSigned(valence),
        valence,
        ValueFormat.formatCssPercent((1 + Math.min(0, valence)) / 2),
        ValueFormat.formatCssPercent(Math.abs(valence) / 2),
        valence < 0);
  }

  static LabelFraction createFraction(String label, double fraction, Palette palette) {
    return new LabelFraction(
        label,
        palette.getCssColor(label),
        ValueFormat.formatPercent(fraction),
        ValueFormat.formatCssPercent(fraction));
  }
}
