package dev.mien.cli.rows;

/** The values of {@code --format}. */
public enum Format {
  TABLE,
  CSV,
  JSONL
}
