package dev.mien.cli.rows;

import dev.mien.cli.study.StudyTags;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What decides the columns of the output.
 *
 * @param labels the model's labels
 * @param landmarks whether rows by frame include the 68 points
 * @param studyTags the study's values, which set the widths of a table's columns; empty if there is
 *     no study
 */
public record RowOptions(
    Format format, List<String> labels, boolean landmarks, List<StudyTags> studyTags) {
  /** Returns the study's columns for {@code tags}; none if there is no study. */
  Map<String, @Nullable String> getStudyValues(StudyTags tags) {
    return studyTags.isEmpty() ? Map.of() : tags.asMap();
  }
}
