package dev.mien.cli.report;

import java.util.Locale;

/**
 * A numeric cell of a sortable table.
 *
 * @param name the column's heading
 * @param sortKey the unrounded value; NaN sorts last
 */
record Metric(String name, String text, double sortKey) {
  static Metric ofPercent(String name, double fraction) {
    return new Metric(name, ValueFormat.formatPercent(fraction), fraction);
  }

  static Metric ofDecimal(String name, double value, int decimalCount) {
    String pattern = "%." + decimalCount + "f";
    return new Metric(
        name, Double.isNaN(value) ? "–" : String.format(Locale.ROOT, pattern, value), value);
  }
}
