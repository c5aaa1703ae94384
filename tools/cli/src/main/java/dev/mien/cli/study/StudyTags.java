package dev.mien.cli.study;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values that a study adds to a result. Each is null where the study names none. */
public record StudyTags(
    @Nullable String participant, @Nullable String condition, @Nullable String interval) {
  /** The tags of a result that no study describes. */
  public static final StudyTags NONE = new StudyTags(null, null, null);

  /** Returns the tags of a face that is not the participant's. */
  public StudyTags withoutParticipant() {
    return new StudyTags(null, condition, interval);
  }

  /** Returns the values by column name, in column order. */
  public Map<String, @Nullable String> asMap() {
    Map<String, @Nullable String> values = new LinkedHashMap<>();
    values.put("participant", participant);
    values.put("condition", condition);
    values.put("interval", interval);
    return values;
  }
}
