package dev.mien.cli;

import java.time.Duration;
import java.util.regex.Pattern;

/** Parses positions in a video. */
public final class Timestamps {
  private static final Pattern TIMESTAMP =
      Pattern.compile(
          "\\d{1,8}(\\.\\d*)?([eE][+-]?0?\\d)?|\\.\\d+|\\d{1,5}(:[0-5]?\\d){1,2}(\\.\\d*)?");

  private Timestamps() {}

  /**
   * Parses {@code [[hours:]minutes:]seconds}.
   *
   * @throws IllegalArgumentException if {@code text} has another form
   */
  public static Duration parse(String text) {
    if (!TIMESTAMP.matcher(text).matches()) {
      throw new IllegalArgumentException(
          "expected a time such as 90, 1:30 or 1:02:03.5, but got '" + text + "'");
    }
    double seconds = 0;
    for (String part : text.split(":", -1)) {
      seconds = 60 * seconds + Double.parseDouble(part);
    }
    return Duration.ofNanos(Math.round(seconds * 1e9));
  }
}
