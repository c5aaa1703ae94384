package dev.mien.cli.rows;

import static java.time.Duration.ZERO;
import static java.util.stream.Collectors.joining;

import dev.mien.EmotionScores;
import dev.mien.cli.study.Recording;
import dev.mien.cli.study.StudyTags;
import dev.mien.cli.study.VideoVisits;
import java.util.List;
import java.util.Set;

/** The rows of {@code --by visit} and {@code --by interval}. */
final class VisitRowFormatter implements RowFormatter {
  private final RowOptions options;
  private final boolean byInterval;
  private final Layout<VisitRow> layout;

  VisitRowFormatter(RowOptions options, boolean byInterval) {
    this.options = options;
    this.byInterval = byInterval;
    layout =
        switch (options.format()) {
          case TABLE -> TableLayout.ofVisits(options);
          case CSV -> new CsvLayout<>(VisitRow.createTemplate(options), options.labels(), Set.of());
          case JSONL -> new JsonLinesLayout<>();
        };
  }

  @Override
  public String formatHeader() {
    return layout.formatHeader();
  }

  @Override
  public String formatPhoto(Recording recording, List<EmotionScores> faces) {
    StudyTags tags = recording.getTags(ZERO, ZERO);
    if (byInterval && tags.interval() == null) {
      return "";
    }
    StringBuilder lines = new StringBuilder();
    for (int i = 0; i < faces.size(); i++) {
      var studyValues = options.getStudyValues(i == 0 ? tags : tags.withoutParticipant());
      lines.append(
          layout.formatRow(
              VisitRow.ofPhoto(recording.file().toString(), faces.get(i), studyValues)));
    }
    return lines.toString();
  }

  @Override
  public String formatVisits(Recording recording, VideoVisits visits) {
    String source = recording.file().toString();
    return (byInterval ? visits.byInterval() : visits.whole())
        .stream()
            .map(tagged ->
                VisitRow.of(source, tagged.visit(), options.getStudyValues(tagged.tags())))
            .map(layout::formatRow)
            .collect(joining());
  }
}
