package dev.mien.training.internal.read;

import static java.util.stream.Collectors.joining;

import dev.mien.training.internal.read.CsvTable.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Keeps the rows of a table that have an allowed value in every filtered column. */
public final class RowFilter {
  private static final int MAX_VALUES_IN_MESSAGE = 12;

  private final Map<String, Set<String>> allowedValues = new TreeMap<>();

  public void allow(String column, String value) {
    allowedValues
        .computeIfAbsent(TextNormalizer.toKey(column), _ -> new TreeSet<>())
        .add(TextNormalizer.normalizeForComparison(value));
  }

  boolean isEmpty() {
    return allowedValues.isEmpty();
  }

  /**
   * Returns the matching rows. Throws if {@code table} lacks a column or value, which is probably a
   * typo.
   */
  List<Row> apply(CsvTable table) throws IOException {
    List<Row> rows = table.rows();
    for (var condition : allowedValues.entrySet()) {
      String name = condition.getKey();
      OptionalInt column = table.findColumn(List.of(name));
      if (column.isEmpty()) {
        throw new IOException(
            table.file() + ": no column is named \"" + name + "\"; it has " + table.header());
      }
      Set<String> present = new TreeSet<>();
      for (Row row : table.rows()) {
        present.add(TextNormalizer.normalizeForComparison(row.get(column)));
      }
      for (String value : condition.getValue()) {
        if (!present.contains(value)) {
          throw new IOException(
              "%s: no row has %s=%s; it has values such as %s"
                  .formatted(
                      table.file(),
                      name,
                      value,
                      present.stream().limit(MAX_VALUES_IN_MESSAGE).toList()));
        }
      }
      List<Row> matching = new ArrayList<>();
      for (Row row : rows) {
        if (condition.getValue().contains(TextNormalizer.normalizeForComparison(row.get(column)))) {
          matching.add(row);
        }
      }
      rows = matching;
    }
    return rows;
  }

  /** Returns the conditions as a suffix for the data set's name. */
  String describe() {
    return allowedValues.entrySet().stream()
        .map(entry -> ", " + entry.getKey() + "=" + String.join("|", entry.getValue()))
        .collect(joining());
  }
}
