package dev.mien.training.internal;

import dev.mien.training.Evaluation;
import dev.mien.training.data.DataSet;
import dev.mien.training.data.Sample;
import dev.mien.training.data.Skipped;
import dev.mien.training.internal.measure.Example;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Builds the provenance entries that describe a model's training data and metrics. */
final class Provenance {
  private Provenance() {}

  static Map<String, String> describeData(
      DataSet data, List<Example> trainingExamples, List<Skipped> skipped) {
    long personCount = countPersons(trainingExamples.stream().map(Example::sample).toList());
    return new HashMap<>(
        Map.of(
            "data", data.name(),
            "data.terms", data.terms(),
            "data.faces", Integer.toString(trainingExamples.size()),
            "data.labels", formatLabelCounts(trainingExamples),
            "data.persons", personCount == 0 ? "not known" : Long.toString(personCount),
            "data.skipped", Integer.toString(skipped.size())));
  }

  static Map<String, String> describeScores(Evaluation evaluation) {
    return Map.of(
        "score.samples", Integer.toString(evaluation.outcomes().size()),
        "score.accuracy", formatDecimal(evaluation.accuracy()),
        "score.mean.recall", formatDecimal(evaluation.meanRecall()),
        "score.share.answered", formatDecimal(evaluation.shareAnswered()),
        "score.calibration.error", formatDecimal(evaluation.calibrationError()));
  }

  private static String formatDecimal(double value) {
    return String.format(Locale.ROOT, "%.4f", value);
  }

  static String formatLabelCounts(List<Example> examples) {
    return examples.stream()
        .collect(Collectors.groupingBy(Example::label, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .map(entry -> entry.getKey() + " " + entry.getValue())
        .collect(Collectors.joining(", "));
  }

  static long countPersons(List<Sample> samples) {
    return samples.stream().flatMap(sample -> sample.person().stream()).distinct().count();
  }
}
