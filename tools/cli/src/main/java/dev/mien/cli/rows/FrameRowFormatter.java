package dev.mien.cli.rows;

import dev.mien.EmotionScores;
import dev.mien.cli.study.Recording;
import dev.mien.cli.study.StudyTags;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** The rows of {@code --by frame}. */
final class FrameRowFormatter implements RowFormatter {
  private final RowOptions options;
  private final Layout<FrameRow> layout;

  FrameRowFormatter(RowOptions options) {
    this.options = options;
    layout =
        switch (options.format()) {
          case TABLE -> TableLayout.ofFrames(options);
          case CSV ->
              new CsvLayout<>(
                  FrameRow.createTemplate(options),
                  options.labels(),
                  Set.of("box", "actions", "pose"));
          case JSONL -> new JsonLinesLayout<>();
        };
  }

  @Override
  public String formatHeader() {
    return layout.formatHeader();
  }

  @Override
  public String formatPhoto(Recording recording, List<EmotionScores> faces) {
    OptionalLong largestFaceId =
        faces.stream().mapToLong(scores -> scores.face().orElseThrow().id()).findFirst();
    return formatFrame(recording, 0, Duration.ZERO, faces, largestFaceId);
  }

  @Override
  public String formatFrame(
      Recording recording,
      long frameNumber,
      Duration time,
      List<EmotionScores> faces,
      OptionalLong participantFaceId) {
    String source = recording.file().toString();
    StudyTags tags = recording.getTags(time, time);
    StringBuilder lines = new StringBuilder();
    for (EmotionScores scores :
        faces.isEmpty() ? List.of(EmotionScores.noFace(time, options.labels())) : faces) {
      boolean isBystander =
          scores
              .face()
              .filter(face -> !participantFaceId.equals(OptionalLong.of(face.id())))
              .isPresent();
      var studyValues = options.getStudyValues(isBystander ? tags.withoutParticipant() : tags);
      lines.append(
          layout.formatRow(
              new FrameRow(source, frameNumber, scores, options.landmarks(), studyValues)));
    }
    return lines.toString();
  }
}
