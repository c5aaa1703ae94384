package dev.mien.training.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * A CSV table as spreadsheet programs export it.
 *
 * @param file the source file
 * @param header the column names, normalized by {@link TextNormalizer#toKey}
 * @param rows the non-blank rows below the header
 */
record CsvTable(Path file, List<String> header, List<Row> rows) {
  private static final int MAX_MEGABYTES = 256;
  private static final char REPLACEMENT_CHARACTER = '\uFFFD';

  /**
   * One row.
   *
   * @param location the file and the spreadsheet row number, for error messages
   * @param cells the text of its cells
   */
  record Row(String location, List<String> cells) {
    /**
     * Returns a cell without surrounding whitespace; empty if the row or the table lacks {@code
     * column}.
     */
    String get(OptionalInt column) throws IOException {
      int index = column.orElse(cells.size());
      String cell = index < cells.size() ? cells.get(index) : "";
      if (cell.indexOf(REPLACEMENT_CHARACTER) >= 0) {
        throw new IOException(
            location + ": \"" + cell + "\" is not in UTF-8. Save the table as \"CSV UTF-8\"");
      }
      return cell.replaceAll("^[\\h\\v]+|[\\h\\v]+$", "");
    }
  }

  /**
   * Reads the table that starts at the first row that satisfies {@code isHeader}, using the first
   * delimiter that gives such a row.
   *
   * @param headerDescription describes the expected header, for the error message
   */
  static CsvTable read(Path file, Predicate<List<String>> isHeader, String headerDescription)
      throws IOException {
    String text = readText(file);
    for (char delimiter : new char[] {',', ';', '\t'}) {
      List<String> header = List.of();
      List<Row> rows = new ArrayList<>();
      try (CSVParser parser = CSVParser.parse(text, createFormat(delimiter))) {
        for (CSVRecord record : parser) {
          if (header.isEmpty()) {
            List<String> names = record.stream().map(TextNormalizer::toKey).toList();
            header = isHeader.test(names) ? names : header;
          } else if (!record.stream().allMatch(String::isBlank)) {
            rows.add(new Row(file + ", row " + record.getRecordNumber(), record.toList()));
          }
        }
      } catch (UncheckedIOException e) {
        if (!header.isEmpty()) {
          throw new IOException(file + ": a quotation mark is never closed: " + e.getMessage(), e);
        }
      }
      if (!header.isEmpty()) {
        return new CsvTable(file, header, rows);
      }
    }
    throw new IOException(file + ": expected a CSV table with " + headerDescription);
  }

  /**
   * Returns the index of the column with the first of {@code names} that the header contains.
   *
   * @throws IOException if two columns have that name
   */
  OptionalInt findColumn(Collection<String> names) throws IOException {
    for (String name : names) {
      int index = header.indexOf(name);
      if (index != header.lastIndexOf(name)) {
        throw new IOException(file + ": two columns are named \"" + name + "\"");
      } else if (index >= 0) {
        return OptionalInt.of(index);
      }
    }
    return OptionalInt.empty();
  }

  /**
   * Returns the distinct non-blank values of {@code column}, normalized by {@link
   * TextNormalizer#normalizeForComparison}.
   */
  Set<String> collectValues(int column) {
    return rows.stream()
        .flatMap(row -> row.cells.stream().skip(column).limit(1))
        .distinct()
        .map(TextNormalizer::normalizeForComparison)
        .filter(value -> !value.isEmpty())
        .collect(toSet());
  }

  private static CSVFormat createFormat(char delimiter) {
    return CSVFormat.EXCEL
        .builder()
        .setDelimiter(delimiter)
        .setIgnoreSurroundingSpaces(true)
        .setTrailingData(true)
        .setLenientEof(false)
        .get();
  }

  private static String readText(Path file) throws IOException {
    if (Files.size(file) > MAX_MEGABYTES << 20) {
      throw new IOException(
          file
              + ": a table must be at most "
              + MAX_MEGABYTES
              + " MB, but has "
              + Files.size(file)
              + " bytes");
    }
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setPath(file)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get()) {
      Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8;
      return new String(in.readAllBytes(), charset);
    }
  }
}
