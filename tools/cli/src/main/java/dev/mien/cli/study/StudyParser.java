package dev.mien.cli.study;

import static java.util.stream.Collectors.joining;

import dev.mien.cli.Timestamps;
import dev.mien.training.internal.read.FileTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Parses the cells of a study's table. */
final class StudyParser {
  /** A comma that may separate either thousands or decimals. */
  private static final Pattern AMBIGUOUS_NUMBER = Pattern.compile("[1-9]\\d{0,2},\\d{3}");

  private final FileTable table;
  private final List<Path> inputs;
  private final Map<StudyColumn, Integer> columnIndexes = new EnumMap<>(StudyColumn.class);
  private final Map<NameKey, String> firstSpellings = new HashMap<>();

  private record NameKey(StudyColumn column, String normalizedName) {}

  private StudyParser(FileTable table, List<Path> inputs) {
    this.table = table;
    this.inputs = inputs;
  }

  /**
   * Returns the rows of {@code tableFile}.
   *
   * @param inputs searched for a file that is not found relative to the table
   * @param warnings receives the list of ignored columns
   */
  static List<StudyRow> parse(Path tableFile, List<Path> inputs, Consumer<String> warnings)
      throws IOException {
    FileTable table =
        FileTable.read(
            tableFile,
            StudyColumn.FILE.getHeadings(),
            EnumSet.complementOf(EnumSet.of(StudyColumn.FILE)).stream()
                .flatMap(column -> column.getHeadings().stream())
                .toList(),
            "a header row that names \"file\" and any of \"participant\", \"condition\", \"interval\" and \"resting_face\"");
    var parser = new StudyParser(table, inputs);
    parser.findColumns(tableFile, warnings);
    List<StudyRow> rows = new ArrayList<>();
    for (int row = 0; row < table.getRowCount(); row++) {
      rows.add(parser.parseRow(row));
    }
    if (rows.isEmpty()) {
      throw new IOException(tableFile + ": the table has no rows below its header");
    }
    return rows;
  }

  private void findColumns(Path tableFile, Consumer<String> warnings) throws IOException {
    for (StudyColumn column : StudyColumn.values()) {
      table.findColumn(column.getHeadings()).ifPresent(index -> columnIndexes.put(column, index));
    }
    List<String> headings = table.getHeadings();
    String ignored =
        IntStream.range(0, headings.size())
            .filter(index -> !columnIndexes.containsValue(index) && !headings.get(index).isEmpty())
            .mapToObj(headings::get)
            .collect(joining(", "));
    if (!ignored.isEmpty()) {
      warnings.accept(tableFile + ": ignoring the columns " + ignored);
    }
    if (columnIndexes.containsKey(StudyColumn.START)
        != columnIndexes.containsKey(StudyColumn.END)) {
      throw new IOException(
          tableFile + ": expected both or neither of the columns \"start\" and \"end\"");
    }
  }

  private StudyRow parseRow(int row) throws IOException {
    Path file = parseFile(row, StudyColumn.FILE);
    if (file == null) {
      throw createError(row, "\"file\" is empty; every row must name its file");
    }
    String condition = parseName(row, StudyColumn.CONDITION);
    return new StudyRow(
        table.getLocation(row),
        file,
        parseName(row, StudyColumn.PARTICIPANT),
        condition,
        parseFile(row, StudyColumn.RESTING_FACE),
        parseInterval(row, condition));
  }

  private @Nullable Interval parseInterval(int row, @Nullable String condition) throws IOException {
    String name = parseName(row, StudyColumn.INTERVAL);
    Duration start = parseTime(row, StudyColumn.START);
    Duration end = parseTime(row, StudyColumn.END);
    if (name == null) {
      if (start != null || end != null) {
        throw createError(row, "\"interval\" is empty; a row with a start or end must name one");
      }
      return null;
    }
    var interval = new Interval(name, condition, start == null ? Duration.ZERO : start, end);
    if (end != null && end.compareTo(interval.start()) <= 0) {
      throw createError(
          row,
          "\"end\" must be later than \"start\", but they were '%s' and '%s'"
              .formatted(getCell(row, StudyColumn.END), getCell(row, StudyColumn.START)));
    }
    return interval;
  }

  /**
   * Maps names that differ only in case, spacing or a final period to their first spelling in the
   * column.
   */
  private @Nullable String parseName(int row, StudyColumn column) throws IOException {
    String name =
        Normalizer.normalize(getCell(row, column), Normalizer.Form.NFC)
            .replaceAll("[\\h\\v\\p{Cc}]+", " ")
            .strip();
    var key = new NameKey(column, FileTable.normalize(name).replaceFirst("\\.$", ""));
    return key.normalizedName().isEmpty() ? null : firstSpellings.computeIfAbsent(key, _ -> name);
  }

  private @Nullable Duration parseTime(int row, StudyColumn column) throws IOException {
    String text = Normalizer.normalize(getCell(row, column), Normalizer.Form.NFKC);
    if (AMBIGUOUS_NUMBER.matcher(text).matches()) {
      throw createError(
          row,
          "the time '%s' is ambiguous; write %s or %s"
              .formatted(text, text.replace(',', '.'), text.replace(",", "")));
    }
    try {
      return text.isEmpty() ? null : Timestamps.parse(text.replace(',', '.'));
    } catch (IllegalArgumentException e) {
      throw new IOException(table.getLocation(row) + ": " + e.getMessage(), e);
    }
  }

  private @Nullable Path parseFile(int row, StudyColumn column) throws IOException {
    String name = getCell(row, column).replace('\\', '/');
    if (name.isEmpty()) {
      return null;
    }
    try {
      Path file = table.resolveFile(name);
      if (Files.exists(file)) {
        return file;
      }
      List<Path> matches =
          inputs.stream().filter(input -> input.endsWith(name)).distinct().toList();
      if (matches.size() > 1) {
        throw createError(row, "'%s' matches several inputs: %s".formatted(name, matches));
      }
      return matches.isEmpty() ? file : matches.getFirst();
    } catch (InvalidPathException e) {
      throw new IOException(table.getLocation(row) + ": invalid file name: " + e.getMessage(), e);
    }
  }

  private String getCell(int row, StudyColumn column) throws IOException {
    Integer index = columnIndexes.get(column);
    return table.getCell(row, index == null ? OptionalInt.empty() : OptionalInt.of(index));
  }

  private IOException createError(int row, String message) {
    return new IOException(table.getLocation(row) + ": " + message);
  }
}
