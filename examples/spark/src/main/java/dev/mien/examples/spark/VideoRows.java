package dev.mien.examples.spark;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.Face;
import dev.mien.ImageFrame;
import dev.mien.video.Video;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;

/** What one task does: turns a video into a row for each face in each frame. */
final class VideoRows {
  static final StructType SCHEMA =
      StructType.fromDDL(
          "source string, time double, face long, status string, top string, scores struct<"
              + Arrays.stream(Emotion.values())
                  .map(emotion -> emotion.label() + ": double")
                  .collect(Collectors.joining(", "))
              + ">, error string");

  private VideoRows() {}

  /** Returns the rows of every frame that can be read, then an error row if there were others. */
  static List<Row> scoreVideo(String source) {
    List<Row> rows = new ArrayList<>();
    // A recognizer holds native memory and is not serializable, so each task creates its own. It
    // has
    // one core, and so decodes on its own thread.
    try (Video video = Video.builder().threads(1).open(Path.of(source));
        EmotionRecognizer recognizer = EmotionRecognizer.create()) {
      for (ImageFrame frame : video) {
        List<EmotionScores> faces = recognizer.pushAll(frame);
        if (faces.isEmpty()) {
          rows.add(toRow(source, EmotionScores.noFace(frame.time().orElseThrow())));
        }
        faces.forEach(scores -> rows.add(toRow(source, scores)));
      }
    } catch (IOException | UncheckedIOException e) {
      rows.add(RowFactory.create(source, null, null, "ERROR", null, null, e.getMessage()));
    }
    return rows;
  }

  private static Row toRow(String source, EmotionScores scores) {
    return RowFactory.create(
        source,
        scores.time().toNanos() / 1e9,
        scores.face().map(Face::id).orElse(null),
        scores.status().name(),
        scores.label().orElse(null),
        RowFactory.create(scores.asMap().values().toArray()),
        null);
  }
}
