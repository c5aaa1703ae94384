package dev.mien.cli.rows;

import static java.time.Duration.ZERO;

import dev.mien.EmotionScores;
import dev.mien.cli.study.StudyTags;
import dev.mien.stream.Mood;
import dev.mien.stream.Visit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One visit, or its part within an interval. */
record VisitRow(
    String source, Visit visit, Optional<String> top, Map<String, @Nullable String> studyValues)
    implements Row {
  static VisitRow of(String source, Visit visit, Map<String, @Nullable String> studyValues) {
    return new VisitRow(source, visit, visit.mood().label(), studyValues);
  }

  /** Returns a visit of zero duration that keeps the top label of {@code face}. */
  static VisitRow ofPhoto(
      String source, EmotionScores face, Map<String, @Nullable String> studyValues) {
    var moment = face.label().map(_ -> new Mood.Moment(ZERO, face.valence()));
    Mood mood = new Mood(Map.of(), ZERO, ZERO, face.valence(), 0, moment, moment);
    return new VisitRow(
        source,
        new Visit(face.face().orElseThrow().id(), ZERO, ZERO, mood),
        face.label(),
        studyValues);
  }

  /** Returns a row in which no JSON object is null, from which CSV derives its columns. */
  static VisitRow createTemplate(RowOptions options) {
    var moment = Optional.of(new Mood.Moment(ZERO, 0));
    return of(
        "",
        new Visit(1, ZERO, ZERO, new Mood(Map.of(), ZERO, ZERO, 0, 0, moment, moment)),
        options.getStudyValues(StudyTags.NONE));
  }

  @Override
  public String getUnreadReason() {
    return "not read";
  }

  @Override
  public Map<String, @Nullable Object> asJson() {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("source", source);
    json.putAll(visit.asJson());
    json.put("top", top.orElse(null));
    json.putAll(studyValues);
    return json;
  }
}
