package dev.mien.training.internal.read;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/**
 * A CSV table that describes files, for other modules. It accepts the same encodings, delimiters,
 * title rows and file names as a table of labels.
 */
public final class FileTable {
  private final CsvTable table;
  private final FileLookup lookup = new FileLookup();

  private FileTable(CsvTable table) {
    this.table = table;
  }

  /**
   * Reads a table whose header is the first row with one of {@code fileHeadings} and one of {@code
   * valueHeadings}. Headings are in lower case, without spaces or punctuation.
   *
   * @param expected describes that header, for the error message
   */
  public static FileTable read(
      Path file, List<String> fileHeadings, List<String> valueHeadings, String expected)
      throws IOException {
    return new FileTable(
        CsvTable.read(
            file,
            row ->
                !Collections.disjoint(row, fileHeadings)
                    && !Collections.disjoint(row, valueHeadings),
            expected));
  }

  /** Returns {@code text} in a form that ignores case, character width and stray spaces. */
  public static String normalize(String text) {
    return TextNormalizer.normalizeForComparison(text);
  }

  /** Returns the headings, in lower case and without spaces or punctuation. */
  public List<String> getHeadings() {
    return table.header();
  }

  /**
   * Returns the index of the column with the first of {@code headings} that the table has.
   *
   * @throws IOException if two columns have that heading
   */
  public OptionalInt findColumn(List<String> headings) throws IOException {
    return table.findColumn(headings);
  }

  /** Returns the number of non-blank rows below the header. */
  public int getRowCount() {
    return table.rows().size();
  }

  /** Returns the table's file and the row's number in a spreadsheet, for error messages. */
  public String getLocation(int row) {
    return table.rows().get(row).location();
  }

  /** Returns a cell without surrounding spaces; empty if the row or the table lacks the column. */
  public String getCell(int row, OptionalInt column) throws IOException {
    return table.rows().get(row).get(column);
  }

  /**
   * Resolves a file name against the table's directory, ignoring case if only one file matches.
   *
   * @throws InvalidPathException if this platform does not allow {@code name}
   */
  public Path resolveFile(String name) {
    return lookup.find(table.file().resolveSibling(name.replace('\\', '/')));
  }
}
