package dev.mien.cli.analyze;

import static dev.mien.cli.TestScores.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.Action;
import dev.mien.stream.Mood;
import dev.mien.stream.Visit;
import java.util.Map;
import org.junit.jupiter.api.Test;

class VisitLogTest {
  @Test
  void clipsActionsOfSameFaceToPartOfVisit() {
    VisitLog log = new VisitLog(_ -> {});
    logAction(log, 1, Action.SMILE, 0, 1);
    logAction(log, 1, Action.BROW_LOWER, 1, 4.25);
    logAction(log, 1, Action.BROW_LOWER, 5.5, 9);
    logAction(log, 2, Action.SMILE, 0, 9);

    Visit part = log.replaceActions(new Visit(1, ofSeconds(4), ofSeconds(6), new Mood(Map.of())));

    assertThat(part.mood().actionTimes()).isEqualTo(Map.of(Action.BROW_LOWER, ofSeconds(0.75)));
  }

  private static void logAction(
      VisitLog log, long faceId, Action action, double start, double end) {
    log.actionStarted(faceId, action, ofSeconds(start));
    log.actionEnded(faceId, action, ofSeconds(end));
  }
}
