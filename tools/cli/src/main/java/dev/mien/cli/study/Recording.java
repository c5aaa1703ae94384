package dev.mien.cli.study;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An input file and what a study says about it.
 *
 * @param condition the condition wherever no interval has its own
 * @param restingFaceFile the participant's neutral photo or video
 * @param intervals in order of their start; they may overlap
 */
public record Recording(
    Path file,
    @Nullable String participant,
    @Nullable String condition,
    @Nullable Path restingFaceFile,
    List<Interval> intervals) {
  /** Returns a recording that no study lists. */
  public static Recording createUnlisted(Path file) {
    return new Recording(file, null, null, null, List.of());
  }

  /** Returns the intervals that contain any time in [{@code first}, {@code last}]. */
  public List<Interval> findIntervals(Duration first, Duration last) {
    return intervals.stream().filter(interval -> interval.overlaps(first, last)).toList();
  }

  /** Returns the participant's tags for the times in [{@code first}, {@code last}]. */
  public StudyTags getTags(Duration first, Duration last) {
    return getTags(findIntervals(first, last));
  }

  /**
   * Returns the participant's tags within the {@code selected} intervals, joining several values.
   */
  public StudyTags getTags(List<Interval> selected) {
    return new StudyTags(
        participant,
        selected.isEmpty() ? condition : joinDistinct(selected.stream().map(this::getCondition)),
        joinDistinct(selected.stream().map(Interval::name)));
  }

  /** Returns the tags outside every interval, then those of each interval. */
  public Stream<StudyTags> listTags() {
    return Stream.concat(
        Stream.of(getTags(List.of())), intervals.stream().map(List::of).map(this::getTags));
  }

  /** Returns all the conditions of this recording, joined; null if it has none. */
  public @Nullable String joinConditions() {
    return joinDistinct(listTags().map(StudyTags::condition));
  }

  private @Nullable String getCondition(Interval interval) {
    return interval.condition() == null ? condition : interval.condition();
  }

  private static @Nullable String joinDistinct(Stream<@Nullable String> values) {
    String joined = values.filter(Objects::nonNull).distinct().collect(joining("; "));
    return joined.isEmpty() ? null : joined;
  }
}
