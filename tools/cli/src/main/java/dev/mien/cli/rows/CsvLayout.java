package dev.mien.cli.rows;

import static java.util.stream.Collectors.joining;

import dev.mien.cli.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;

/**
 * Flattens a row's JSON into columns, and escapes text that a spreadsheet would run as a formula.
 */
final class CsvLayout<R extends Row> implements Layout<R> {
  /** The maps whose keys are labels. */
  private static final Set<String> LABEL_MAP_KEYS = Set.of("scores", "times");

  private static final Pattern FORMULA_PREFIX = Pattern.compile("[\\s\\h=+@＝＋＠－-]");
  private static final Pattern WORD = Pattern.compile("\\w+");
  private static final CSVFormat QUOTED =
      CSVFormat.DEFAULT.builder().setQuoteMode(QuoteMode.ALL).get();

  /** For each column, the keys and indexes of its value in the JSON. */
  private final List<List<Object>> columnPaths = new ArrayList<>();

  private final List<String> labels;
  private final Set<String> unprefixedKeys;

  /**
   * Derives the columns from {@code template}, in which no object is null.
   *
   * @param unprefixedKeys the objects whose columns omit their key: {@code yaw}, not {@code
   *     pose_yaw}
   */
  CsvLayout(R template, List<String> labels, Set<String> unprefixedKeys) {
    this.unprefixedKeys = unprefixedKeys;
    this.labels = labels;
    template.asJson().forEach((key, value) -> addColumns(List.of(key), value));
  }

  static boolean isFormula(String cell) {
    return FORMULA_PREFIX.matcher(cell).lookingAt();
  }

  @Override
  public String formatHeader() {
    HeadingAllocator headings =
        new HeadingAllocator(
            columnPaths.stream()
                .filter(path -> !isLabelColumn(path))
                .map(this::formatHeading)
                .toList());
    return columnPaths.stream()
        .map(path ->
            isLabelColumn(path)
                ? headings.allocate("label", path.get(1).toString())
                : formatHeading(path))
        .map(CsvLayout::quoteText)
        .collect(joining(",", "", "\n"));
  }

  @Override
  public String formatRow(R row) {
    // The prefix "./" disables a formula and keeps the path valid.
    String source = Messages.escapeControls(row.source());
    StringBuilder line =
        new StringBuilder(QUOTED.format(isFormula(source) ? "./" + source : source));
    Map<String, @Nullable Object> json = row.asJson();
    for (List<Object> path : columnPaths.subList(1, columnPaths.size())) {
      Object value = findValue(json, path);
      // A mood omits the labels that were never the top label.
      line.append(',')
          .append(formatCell(value == null && isLabelColumn(path) ? Double.valueOf(0) : value));
    }
    return line.append('\n').toString();
  }

  private void addColumns(List<Object> path, @Nullable Object value) {
    if (path.size() == 1 && LABEL_MAP_KEYS.contains(path.getFirst().toString())) {
      labels.forEach(label -> columnPaths.add(appendStep(path, label)));
    } else if (value instanceof Map<?, ?> map) {
      map.forEach((key, child) -> addColumns(appendStep(path, key), child));
    } else if (value instanceof List<?> list) {
      for (int i = 0; i < list.size(); i++) {
        addColumns(appendStep(path, i), list.get(i));
      }
    } else {
      columnPaths.add(path);
    }
  }

  private static List<Object> appendStep(List<Object> path, Object step) {
    return Stream.concat(path.stream(), Stream.of(step)).toList();
  }

  private static boolean isLabelColumn(List<Object> path) {
    return LABEL_MAP_KEYS.contains(path.getFirst().toString());
  }

  private String formatHeading(List<Object> path) {
    int prefix = unprefixedKeys.contains(path.getFirst().toString()) ? 1 : 0;
    return path.stream().skip(prefix).map(Object::toString).collect(joining("_"));
  }

  private static @Nullable Object findValue(Object json, List<Object> path) {
    Object value = json;
    for (Object step : path) {
      value =
          switch (value) {
            case Map<?, ?> map -> map.get(step);
            case List<?> list -> list.get((Integer) step);
            case null, default -> value;
          };
    }
    return value;
  }

  private static String formatCell(@Nullable Object value) {
    return switch (value) {
      case null -> "";
      case Double number -> Decimals.round(number).toString();
      case String text -> quoteText(Messages.escapeControls(text));
      default -> value.toString();
    };
  }

  /** Quotes all but plain words, because some spreadsheets also split at semicolons. */
  private static String quoteText(String text) {
    return WORD.matcher(text).matches() ? text : QUOTED.format(isFormula(text) ? "'" + text : text);
  }
}
