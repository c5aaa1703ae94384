package dev.mien.cli.rows;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One line of results. */
interface Row {
  /** Returns the name of the file. */
  String source();

  /** Returns the top label; empty if no face was read. */
  Optional<String> top();

  /** Returns the text that a table shows when there is no top label. */
  String getUnreadReason();

  /** Returns the study's values by column name; none if there is no study. */
  Map<String, @Nullable String> studyValues();

  /** Returns the library's JSON, plus the command line's own keys. */
  Map<String, @Nullable Object> asJson();
}
