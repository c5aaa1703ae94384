package dev.mien.training;

import dev.mien.internal.AtomicFile;
import dev.mien.training.data.DataSet;
import dev.mien.training.data.Skipped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The results of a training run or an evaluation, as plain text or HTML.
 *
 * @param facts descriptions of the data and the settings, by name
 * @param evaluation the model's evaluation, if any
 * @param baseline the bundled model's evaluation on the same samples, if any
 * @param skipped the files and rows that were not used
 */
public record Report(
    Map<String, String> facts,
    Optional<Evaluation> evaluation,
    Optional<Evaluation> baseline,
    List<Skipped> skipped) {
  static final String NO_SCORES_MESSAGE = "No scores: no samples were set aside for testing.";

  /** Copies the collections. */
  public Report {
    facts = Collections.unmodifiableMap(new TreeMap<>(facts));
    skipped = List.copyOf(skipped);
  }

  /** Returns the report of {@code evaluation} on {@code data}. */
  public static Report of(DataSet data, Evaluation evaluation) {
    List<Skipped> skipped = new ArrayList<>(data.skipped());
    skipped.addAll(evaluation.skipped());
    String name = data.name() + (data.test().isEmpty() ? "" : ", test split");
    return new Report(Map.of("data", name), Optional.of(evaluation), Optional.empty(), skipped);
  }

  /** Returns {@link #skipped}, grouped by reason. */
  public Map<Skipped.Reason, List<Skipped>> skippedByReason() {
    return skipped.stream()
        .collect(Collectors.groupingBy(Skipped::reason, TreeMap::new, Collectors.toList()));
  }

  /** Writes a self-contained HTML file, with no images or scripts. */
  public void save(Path file) throws IOException {
    AtomicFile.write(
        file, temporaryFile -> Files.writeString(temporaryFile, ReportPage.render(this)));
  }

  /** Returns the facts, the metrics and the confusion matrix as lines of plain text. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    facts.forEach((name, value) -> lines.add("%-19s %s".formatted(name, value)));
    lines.add("");
    if (evaluation.isEmpty()) {
      lines.add(NO_SCORES_MESSAGE);
      return lines;
    }
    formatMetrics(evaluation.get())
        .forEach((name, value) -> lines.add("%-19s %s".formatted(name, value)));
    lines.add("");
    lines.add("Confusion matrix: a row for each label, a column for each prediction");
    List<List<String>> matrix = formatConfusionMatrix(evaluation.get());
    int columnWidth = 1 + matrix.get(0).stream().mapToInt(String::length).max().orElseThrow();
    for (List<String> row : matrix) {
      lines.add(
          ("%-" + columnWidth + "s").formatted(row.get(0))
              + row.stream()
                  .skip(1)
                  .map(("%" + columnWidth + "s")::formatted)
                  .collect(Collectors.joining()));
    }
    return lines;
  }

  Map<String, String> formatMetrics(Evaluation evaluation) {
    long correctCount = evaluation.outcomes().stream().filter(Evaluation.Outcome::isRight).count();
    int answeredCount = evaluation.answered().size();
    Map<String, String> metrics = new LinkedHashMap<>();
    metrics.put(
        "accuracy",
        formatPercent(evaluation.accuracy()) + " (" + correctCount + " of " + answeredCount + ")");
    metrics.put("top-2 accuracy", formatPercent(evaluation.topTwoAccuracy()));
    metrics.put("mean recall", formatPercent(evaluation.meanRecall()));
    metrics.put(
        "share answered",
        formatPercent(evaluation.shareAnswered())
            + " ("
            + answeredCount
            + " of "
            + evaluation.outcomes().size()
            + ")");
    metrics.put("calibration error", formatPercent(evaluation.calibrationError()));
    baseline.ifPresent(bundled -> {
      metrics.put("bundled accuracy", formatPercent(bundled.accuracy()));
      metrics.put("bundled mean recall", formatPercent(bundled.meanRecall()));
      if (bundled.accuracy() > evaluation.accuracy()
          || bundled.meanRecall() > evaluation.meanRecall()) {
        metrics.put("warning", "the bundled model scores higher on the same samples");
      }
    });
    return metrics;
  }

  /** Returns a header row, then the name, counts, total and recall of each ground-truth label. */
  private static List<List<String>> formatConfusionMatrix(Evaluation evaluation) {
    List<String> header = new ArrayList<>(List.of(""));
    header.addAll(evaluation.labels());
    header.addAll(List.of("answered", "recall"));
    List<List<String>> rows = new ArrayList<>(List.of(header));
    for (ConfusionRow row : ConfusionRow.listRows(evaluation)) {
      List<String> cells = new ArrayList<>(List.of(row.label()));
      row.counts().forEach(count -> cells.add(count.toString()));
      cells.add(Integer.toString(row.getTotal()));
      cells.add(formatPercent(row.recall()));
      rows.add(cells);
    }
    return rows;
  }

  static String formatPercent(double fraction) {
    return Double.isNaN(fraction) ? "-" : String.format(Locale.ROOT, "%.1f%%", 100 * fraction);
  }
}
