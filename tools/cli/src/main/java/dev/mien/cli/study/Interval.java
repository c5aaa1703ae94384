package dev.mien.cli.study;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A named part of a recording, such as a task.
 *
 * @param condition the interval's own condition; null if it has the recording's
 * @param start inclusive
 * @param end exclusive; null if the interval lasts until the recording ends
 */
public record Interval(
    String name, @Nullable String condition, Duration start, @Nullable Duration end) {
  /** Returns whether this interval contains any time in [{@code first}, {@code last}]. */
  boolean overlaps(Duration first, Duration last) {
    return last.compareTo(start) >= 0 && (end == null || first.compareTo(end) < 0);
  }
}
