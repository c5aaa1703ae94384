package dev.mien.training;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import dev.mien.training.Evaluation.Outcome;
import dev.mien.training.data.Skipped;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.owasp.encoder.Encode;

/**
 * Renders a report with the Mustache template {@code report.html}, which escapes every value. The
 * views are maps, so that the module need not be open to reflection.
 */
final class ReportPage {
  private static final int MAX_MISTAKE_ROWS = 30;
  private static final double MAX_CELL_OPACITY = 0.7;

  private ReportPage() {}

  static String render(Report report) throws IOException {
    String template = IOUtils.toString(ReportPage.class.getResource("report.html"), UTF_8);
    return Mustache.compiler()
        .withEscaper(Encode::forHtml)
        .compile(template)
        .execute(
            Map.of(
                "evaluation",
                    report.evaluation().stream()
                        .map(it -> createEvaluationView(report, it))
                        .toList(),
                "noScoresMessage", Report.NO_SCORES_MESSAGE,
                "facts", createEntryViews(report.facts()),
                "skipped",
                    report.skippedByReason().entrySet().stream()
                        .map(group -> createSkippedView(group.getKey(), group.getValue()))
                        .toList()));
  }

  private static Map<String, Object> createEvaluationView(Report report, Evaluation evaluation) {
    return Map.of(
        "metrics", createEntryViews(report.formatMetrics(evaluation)),
        "labels", evaluation.labels(),
        "confusionRows",
            ConfusionRow.listRows(evaluation).stream().map(ReportPage::createRowView).toList(),
        "mistakes",
            evaluation.mistakes().stream()
                .limit(MAX_MISTAKE_ROWS)
                .map(ReportPage::createMistakeView)
                .toList());
  }

  private static Map<String, Object> createRowView(ConfusionRow row) {
    return Map.of(
        "label", row.label(),
        "cells",
            IntStream.range(0, row.counts().size())
                .mapToObj(column -> createCellView(row, column))
                .toList(),
        "total", row.getTotal(),
        "recall", Report.formatPercent(row.recall()));
  }

  private static Map<String, Object> createCellView(ConfusionRow row, int column) {
    int count = row.counts().get(column);
    double opacity = MAX_CELL_OPACITY * count / Math.max(1, row.getTotal());
    return Map.of(
        "count",
        count,
        "isCorrect",
        column == row.labelIndex(),
        "opacity",
        String.format(Locale.ROOT, "%.2f", opacity));
  }

  private static Map<String, String> createMistakeView(Outcome outcome) {
    return Map.of(
        "sample", outcome.sample().name(),
        "label", outcome.truth(),
        "prediction", outcome.scores().label().orElseThrow(),
        "confidence", Report.formatPercent(outcome.confidence()));
  }

  private static Map<String, Object> createSkippedView(
      Skipped.Reason reason, List<Skipped> entries) {
    return Map.of("reason", reason, "count", entries.size(), "entries", entries);
  }

  private static List<Map<String, String>> createEntryViews(Map<String, String> entries) {
    return entries.entrySet().stream()
        .map(entry -> Map.of("name", entry.getKey(), "value", entry.getValue()))
        .toList();
  }
}
