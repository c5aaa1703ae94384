package dev.mien.cli.rows;

import static java.util.Collections.nCopies;

import dev.mien.EmotionScores;
import dev.mien.Face;
import dev.mien.Status;
import dev.mien.cli.study.StudyTags;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One face in one frame, or a frame without faces. */
record FrameRow(
    String source,
    long frame,
    EmotionScores scores,
    boolean landmarks,
    Map<String, @Nullable String> studyValues)
    implements Row {
  /** Returns a row in which no JSON object is null, from which CSV derives its columns. */
  static FrameRow createTemplate(RowOptions options) {
    var points = nCopies(68, new Face.Point(0, 0));
    Face face = new Face(1, new Face.Box(0, 0, 1, 1), points, new Face.Pose(0, 0, 0));
    return new FrameRow(
        "",
        0,
        EmotionScores.unread(Duration.ZERO, face, Status.COVERED, options.labels()),
        options.landmarks(),
        options.getStudyValues(StudyTags.NONE));
  }

  @Override
  public Optional<String> top() {
    return scores.label();
  }

  @Override
  public String getUnreadReason() {
    return scores.status().name();
  }

  @Override
  public Map<String, @Nullable Object> asJson() {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("source", source);
    json.put("frame", frame);
    json.putAll(scores.asJson());
    json.putAll(studyValues);
    if (landmarks) {
      json.put("landmarks", scores.face().map(FrameRow::writeLandmarks).orElse(null));
    }
    return json;
  }

  private static List<Map<String, BigDecimal>> writeLandmarks(Face face) {
    return face.landmarks().stream().map(FrameRow::writePoint).toList();
  }

  private static Map<String, BigDecimal> writePoint(Face.Point point) {
    Map<String, BigDecimal> json = new LinkedHashMap<>();
    json.put("x", Decimals.round(point.x(), 2));
    json.put("y", Decimals.round(point.y(), 2));
    return json;
  }
}
