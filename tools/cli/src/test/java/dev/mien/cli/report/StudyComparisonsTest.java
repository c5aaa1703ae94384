package dev.mien.cli.report;

import static dev.mien.cli.TestScores.ofSeconds;
import static java.time.Duration.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.Action;
import dev.mien.Gesture;
import dev.mien.cli.study.Recording;
import dev.mien.cli.study.StudyTags;
import dev.mien.cli.study.TaggedVisit;
import dev.mien.cli.study.VideoVisits;
import dev.mien.stream.Mood;
import dev.mien.stream.Visit;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class StudyComparisonsTest {
  private static final Palette PALETTE = new Palette(List.of("happiness", "sadness"));

  private final StudyComparisons comparisons = new StudyComparisons();

  @Test
  void weightsVisitsByTimeAndParticipantsEqually() {
    addVideo("P1", "Old", createMood("happiness", 90, 1, 90, 3));
    addVideo("P1", "Old", createMood("sadness", 30, -1, 0, 1));
    addVideo("P2", "Old", createMood("sadness", 10, -0.3, 0, 1));

    Comparison.RowView row = comparisons.createViews(PALETTE).getFirst().rows().getFirst();

    assertThat(row.participantCount().text()).isEqualTo("2");
    assertThat(row.totals().read().text()).isEqualTo("2 min 10 s");
    assertThat(row.totals().summary().valence()).as("the mean of 0.5 and -0.3").isEqualTo("+0.10");
    assertThat(row.deviation().text()).isEqualTo("0.57");
    assertThat(row.totals().summary().top().label()).isEqualTo("sadness");
    assertThat(row.totals().metrics())
        .map(metric -> metric.name() + " " + metric.text())
        .contains("Smile 38%", "Frown 0%", "Nods/min 4.0", "Shakes/min 0.0");
  }

  @Test
  void groupsIntervalsAndParticipantsByCondition() {
    addVideo("P1", "Old", createMood("happiness", 1, 1, 0, 0));
    addVideo("P2", "Old", createMood("happiness", 1, 1, 0, 0));
    addVideo("P1", "New", createMood("sadness", 1, -1, 0, 0));
    addVideo("P3", "New", new Mood(Map.of()));

    assertThat(comparisons.createViews(PALETTE))
        .flatMap(Comparison.View::rows)
        .map(row -> row.name() + "/" + row.condition() + " " + row.participantCount().text())
        .containsExactly(
            "Old/ 2", "New/ 1", "task/Old 2", "task/New 1", "P1/Old 1", "P1/New 1", "P2/Old 1");
  }

  private void addVideo(String participant, String condition, Mood mood) {
    var visit = new Visit(1, ZERO, mood.total(), mood);
    var visits = List.of(new TaggedVisit(visit, new StudyTags(participant, condition, "task")));
    comparisons.add(
        new Recording(Path.of("a.mp4"), participant, condition, null, List.of()),
        new VideoVisits(visits, visits, visits));
  }

  private static Mood createMood(
      String label, double seconds, double valence, double smileSeconds, int nodCount) {
    return new Mood(
        Map.of(label, ofSeconds(seconds)),
        ZERO,
        ZERO,
        valence,
        0,
        Optional.empty(),
        Optional.empty(),
        Map.of(Action.SMILE, ofSeconds(smileSeconds)),
        Map.of(Gesture.NOD, nodCount));
  }
}
