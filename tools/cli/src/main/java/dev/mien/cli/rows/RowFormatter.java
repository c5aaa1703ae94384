package dev.mien.cli.rows;

import dev.mien.EmotionScores;
import dev.mien.cli.study.Recording;
import dev.mien.cli.study.VideoVisits;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;

/**
 * Formats results as lines of text. A method returns the empty string for results that have no rows
 * in this grouping. Thread-safe.
 */
public interface RowFormatter {
  /** Returns the header line, or the empty string if the format has none. */
  String formatHeader();

  /** Returns the rows of a photo, whose {@code faces} are in descending order of size. */
  String formatPhoto(Recording recording, List<EmotionScores> faces);

  /** Returns the rows of a video's frame. */
  default String formatFrame(
      Recording recording,
      long frameNumber,
      Duration time,
      List<EmotionScores> faces,
      OptionalLong participantFaceId) {
    return "";
  }

  /** Returns the rows of a whole video. */
  default String formatVisits(Recording recording, VideoVisits visits) {
    return "";
  }

  /** Returns a formatter with a row for each face in each frame, or one with {@code NO_FACE}. */
  static RowFormatter byFrame(RowOptions options) {
    return new FrameRowFormatter(options);
  }

  /** Returns a formatter with a row for each visit, in order of face id. */
  static RowFormatter byVisit(RowOptions options) {
    return new VisitRowFormatter(options, /* byInterval= */ false);
  }

  /** Returns a formatter with a row for each visit within each of a study's intervals. */
  static RowFormatter byInterval(RowOptions options) {
    return new VisitRowFormatter(options, /* byInterval= */ true);
  }
}
