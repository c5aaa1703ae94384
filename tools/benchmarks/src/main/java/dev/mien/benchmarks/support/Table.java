package dev.mien.benchmarks.support;

import dev.mien.Emotion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;

/** Prints a Markdown table on standard output, a row at a time. */
public final class Table {
  /** Prints a title and the heading row. */
  public Table(String title, String rowHeading, List<String> columns) {
    System.out.println("\n### " + title + "\n");
    printRow(rowHeading, columns);
    printRow("---", Collections.nCopies(columns.size(), "---"));
  }

  /** Prints a row. */
  public void printRow(String name, List<String> cells) {
    List<String> all = new ArrayList<>(cells);
    all.add(0, name);
    System.out.println("| " + String.join(" | ", all) + " |");
  }

  /** Prints a row with one figure for each column's results. */
  public <T> void printRow(String name, List<T> columns, Function<T, String> formatCell) {
    printRow(name, columns.stream().map(formatCell).toList());
  }

  /** Returns the fraction of {@code items} that match {@code predicate}; NaN if there are none. */
  public static <T> double computeFraction(List<T> items, Predicate<T> predicate) {
    return (double) items.stream().filter(predicate).count() / items.size();
  }

  /** Formats the percentage of {@code items} that match {@code predicate}. */
  public static <T> String formatPercent(List<T> items, Predicate<T> predicate) {
    return formatPercent(computeFraction(items, predicate));
  }

  /** Formats how many of {@code items} match {@code predicate}. */
  public static <T> String formatCount(List<T> items, Predicate<T> predicate) {
    return items.stream().filter(predicate).count() + " of " + items.size();
  }

  /** Formats an expression. */
  public static String formatEmotion(Emotion emotion) {
    return emotion.name().toLowerCase(Locale.ROOT);
  }

  /** Formats {@code fraction} as a percentage. */
  public static String formatPercent(double fraction) {
    return Double.isNaN(fraction) ? "–" : formatNumber(100 * fraction, 1) + "%";
  }

  /** Formats {@code value} with {@code decimals} digits after the point. */
  public static String formatNumber(double value, int decimals) {
    return String.format(Locale.ROOT, "%." + decimals + "f", value);
  }
}
