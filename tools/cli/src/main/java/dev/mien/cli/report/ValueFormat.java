package dev.mien.cli.report;

import java.time.Duration;
import java.util.Locale;

/** Formats the report's numbers and times. */
final class ValueFormat {
  private ValueFormat() {}

  static double toSeconds(Duration time) {
    return time.toNanos() / 1e9;
  }

  /** Formats {@code time} to a tenth of a second, as in {@code 1:02:03.4}. */
  static String formatTimestamp(Duration time) {
    long tenths = Math.round(10 * toSeconds(time));
    long minutes = tenths / 600;
    String prefix =
        minutes < 60
            ? "" + minutes
            : String.format(Locale.ROOT, "%d:%02d", minutes / 60, minutes % 60);
    return prefix + String.format(Locale.ROOT, ":%04.1f", tenths % 600 / 10.0);
  }

  /** Formats {@code time} in its two largest units. */
  static String formatDuration(Duration time) {
    long seconds = Math.round(toSeconds(time));
    if (seconds < 60) {
      return String.format(Locale.ROOT, "%.1f s", toSeconds(time));
    }
    long minutes = Math.round(seconds / 60.0);
    return seconds < 3600
        ? String.format(Locale.ROOT, "%d min %02d s", seconds / 60, seconds % 60)
        : String.format(Locale.ROOT, "%d h %02d min", minutes / 60, minutes % 60);
  }

  static String formatPercent(double fraction) {
    return Math.round(100 * fraction) + "%";
  }

  /** Formats {@code fraction} as a CSS percentage. */
  static String formatCssPercent(double fraction) {
    return Math.round(1000 * fraction) / 10.0 + "%";
  }

  static String formatSigned(double value) {
    long hundredths = Math.round(100 * value);
    return hundredths == 0
        ? "0.00"
        : String.format(Locale.ROOT, "%+.2f", hundredths / 100.0).replace('-', '−');
  }

  /** Returns {@code count} and {@code noun}, whose plural ends in an added s. */
  static String formatCount(long count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }
}
