package dev.mien.cli.report;

import dev.mien.cli.study.Recording;
import dev.mien.cli.study.StudyTags;
import dev.mien.cli.study.TaggedVisit;
import dev.mien.cli.study.VideoVisits;
import dev.mien.stream.Mood;
import java.util.List;
import java.util.stream.Stream;

/** The report's tables of conditions, intervals and participants. */
final class StudyComparisons {
  private final Comparison conditions = new Comparison("conditions", "Conditions", "Condition");
  private final Comparison intervals = new Comparison("intervals", "Intervals", "Interval");
  private final Comparison participants =
      new Comparison("participants", "Participants", "Participant");

  /** Adds a video's participant, or all its faces as one participant if the study names none. */
  void add(Recording recording, VideoVisits visits) {
    Object unit = recording.participant() == null ? recording.file() : recording.participant();
    for (TaggedVisit tagged : removeBystanders(recording, visits.byCondition())) {
      StudyTags tags = tagged.tags();
      Mood mood = tagged.visit().mood();
      conditions.add(tags.condition(), null, unit, mood);
      participants.add(tags.participant(), tags.condition(), unit, mood);
    }
    for (TaggedVisit tagged : removeBystanders(recording, visits.byInterval())) {
      StudyTags tags = tagged.tags();
      intervals.add(tags.interval(), tags.condition(), unit, tagged.visit().mood());
    }
  }

  /** Returns the tables that have rows. */
  List<Comparison.View> createViews(Palette palette) {
    return Stream.of(conditions, intervals, participants)
        .map(comparison -> comparison.createView(palette))
        .filter(view -> !view.rows().isEmpty())
        .toList();
  }

  int getParticipantCount() {
    return participants.getNameCount();
  }

  private static List<TaggedVisit> removeBystanders(Recording recording, List<TaggedVisit> visits) {
    return visits.stream()
        .filter(tagged -> recording.participant() == null || tagged.tags().participant() != null)
        .toList();
  }
}
