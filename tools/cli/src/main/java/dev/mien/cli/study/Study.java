package dev.mien.cli.study;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The recordings that a study's table lists. Immutable. */
public final class Study {
  private final Map<Path, Recording> recordingsByRealPath;

  private Study(Map<Path, Recording> recordingsByRealPath) {
    this.recordingsByRealPath = recordingsByRealPath;
  }

  /**
   * Reads a study's table.
   *
   * @param inputs searched for a file that is not found relative to the table
   * @param errors receives a message for each row whose file does not exist; those rows are skipped
   * @param warnings receives the list of ignored columns
   * @throws IOException if a cell is invalid, or two rows contradict each other
   */
  public static Study read(
      Path tableFile, List<Path> inputs, Consumer<String> errors, Consumer<String> warnings)
      throws IOException {
    List<StudyRow> rows = StudyParser.parse(tableFile, inputs, warnings);
    Map<Path, List<StudyRow>> rowsByFile = new LinkedHashMap<>();
    for (StudyRow row : rows) {
      if (Files.isRegularFile(row.file())) {
        rowsByFile.computeIfAbsent(row.file().toRealPath(), _ -> new ArrayList<>()).add(row);
      } else {
        errors.accept(row.location() + ": no such file: " + row.file());
      }
    }
    Map<String, List<StudyRow>> rowsByParticipant =
        rows.stream()
            .filter(row -> row.participant() != null)
            .collect(groupingBy(StudyRow::participant));
    Map<Path, Recording> recordings = new LinkedHashMap<>();
    for (var entry : rowsByFile.entrySet()) {
      recordings.put(entry.getKey(), mergeRows(entry.getValue(), rowsByParticipant));
    }
    return new Study(recordings);
  }

  /** Returns the recordings in the order of their first rows. */
  public List<Recording> getRecordings() {
    return List.copyOf(recordingsByRealPath.values());
  }

  /** Returns the listed recording that is the same file as {@code input}, under that path. */
  public Optional<Recording> findRecording(Path input) throws IOException {
    return Optional.ofNullable(
            Files.isRegularFile(input) ? recordingsByRealPath.get(input.toRealPath()) : null)
        .map(listed ->
            new Recording(
                input,
                listed.participant(),
                listed.condition(),
                listed.restingFaceFile(),
                listed.intervals()));
  }

  private static Recording mergeRows(
      List<StudyRow> rows, Map<String, List<StudyRow>> rowsByParticipant) throws IOException {
    String participant = getOnlyValue(rows, "participant", StudyRow::participant);

    List<StudyRow> wholeFileRows = rows.stream().filter(row -> row.interval() == null).toList();
    String condition = getOnlyValue(wholeFileRows, "condition", StudyRow::condition);
    List<String> conditions = getDistinctValues(rows, StudyRow::condition);
    if (conditions.size() == 1) {
      condition = conditions.getFirst();
    }

    Path restingFaceFile = getOnlyValue(rows, "resting_face", StudyRow::restingFaceFile);
    if (restingFaceFile == null && participant != null) {
      List<StudyRow> participantRows = rowsByParticipant.getOrDefault(participant, List.of());
      List<Path> candidates = getDistinctValues(participantRows, StudyRow::restingFaceFile);
      if (candidates.size() > 1) {
        throw new IOException(
            "%s: \"resting_face\" is empty, and %s has several: %s"
                .formatted(rows.getFirst().location(), participant, candidates));
      }
      restingFaceFile = candidates.isEmpty() ? null : candidates.getFirst();
    }
    return new Recording(
        rows.getFirst().file(), participant, condition, restingFaceFile, getIntervals(rows));
  }

  private static List<Interval> getIntervals(List<StudyRow> rows) throws IOException {
    List<Interval> intervals =
        getDistinctValues(rows, StudyRow::interval).stream()
            .sorted(comparing(Interval::start))
            .toList();
    List<String> untimedNames =
        intervals.stream()
            .filter(interval -> interval.start().isZero() && interval.end() == null)
            .map(Interval::name)
            .toList();
    if (untimedNames.size() > 1) {
      throw new IOException(
          "%s: the intervals %s of %s all cover the whole file; give their \"start\" and \"end\""
              .formatted(rows.getFirst().location(), untimedNames, rows.getFirst().file()));
    }
    return intervals;
  }

  /** Returns the value on which the non-empty cells agree, or null if all are empty. */
  private static <T> @Nullable T getOnlyValue(
      List<StudyRow> rows, String heading, Function<StudyRow, @Nullable T> getCell)
      throws IOException {
    T first = null;
    for (StudyRow row : rows) {
      T value = getCell.apply(row);
      if (first == null) {
        first = value;
      } else if (value != null && !value.equals(first)) {
        throw new IOException(
            "%s: \"%s\" is '%s', but an earlier row of %s has '%s'"
                .formatted(row.location(), heading, value, row.file(), first));
      }
    }
    return first;
  }

  private static <T> List<T> getDistinctValues(
      List<StudyRow> rows, Function<StudyRow, @Nullable T> getCell) {
    return rows.stream().map(getCell).filter(Objects::nonNull).distinct().toList();
  }
}
