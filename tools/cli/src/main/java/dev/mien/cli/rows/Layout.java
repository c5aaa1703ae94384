package dev.mien.cli.rows;

/** Encodes one type of row in one format. Each line ends with a line feed. */
interface Layout<R extends Row> {
  String formatHeader();

  String formatRow(R row);
}
