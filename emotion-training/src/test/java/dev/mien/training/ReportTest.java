package dev.mien.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.EmotionScores;
import dev.mien.Face;
import dev.mien.training.Evaluation.Outcome;
import dev.mien.training.data.Label;
import dev.mien.training.data.Sample;
import dev.mien.training.data.Skipped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  private static final String MARKUP = "<i>{{count}}&";
  private static final String ESCAPED = "&lt;i&gt;{{count}}&amp;";

  private static final Face FACE =
      new Face(1, new Face.Box(0, 0, 9, 9), List.of(), new Face.Pose(0, 0, 0));

  @TempDir Path directory;

  @Test
  void rendersConfusionMatrixAndEscapesAllUserText() throws IOException {
    var evaluation =
        new Evaluation(
            List.of(
                createOutcome("neutral", 0.1),
                createOutcome("neutral", 0.8),
                createOutcome(MARKUP, 0.9)));
    var report =
        new Report(
            Map.of("data", MARKUP),
            Optional.of(evaluation),
            Optional.empty(),
            List.of(new Skipped(MARKUP, Skipped.Reason.FACELESS)));

    assertThat(render(report))
        .contains(
            "<td>accuracy</td><td>66.7% (2 of 3)</td>",
            "<th></th><th>" + ESCAPED + "</th><th>neutral</th>",
            "<th>neutral</th><td style=\"background: rgb(226 104 60 / 0.35)\">1</td>"
                + "<td style=\"background: rgb(46 160 110 / 0.35)\">1</td><td>2</td><td>50.0%</td>",
            "<td>"
                + ESCAPED
                + "</td><td>neutral</td><td>"
                + ESCAPED
                + "</td><td>80.0%</td></tr>\n</table>",
            "<td>data</td><td>" + ESCAPED + "</td>",
            "<h2>1 without a face</h2>\n<table>\n<tr><td>" + ESCAPED + "</td>")
        .doesNotContain("<i>", "No scores", "None.");
    assertThat(report.lines().getLast()).matches("neutral +1 +1 +2 +50.0%");
  }

  @Test
  void statesThatThereAreNoScoresWithoutEvaluation() throws IOException {
    assertThat(render(new Report(Map.of(), Optional.empty(), Optional.empty(), List.of())))
        .contains("No scores")
        .doesNotContain("Confusion matrix");
  }

  private String render(Report report) throws IOException {
    Path file = directory.resolve("report.html");
    report.save(file);
    return Files.readString(file);
  }

  private static Outcome createOutcome(String label, double markupScore) {
    Sample.Picture unusedLoader =
        () -> {
          throw new AssertionError("A report must load no image");
        };
    return new Outcome(
        new Sample(MARKUP, Optional.empty(), Label.of(label), unusedLoader),
        EmotionScores.of(
            Duration.ZERO, FACE, List.of(MARKUP, "neutral"), markupScore, 1 - markupScore));
  }
}
