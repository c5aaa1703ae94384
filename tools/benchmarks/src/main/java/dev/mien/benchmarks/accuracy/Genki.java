package dev.mien.benchmarks.accuracy;

import static dev.mien.Emotion.HAPPINESS;
import static dev.mien.Emotion.NEUTRAL;
import static dev.mien.benchmarks.support.Table.computeFraction;
import static dev.mien.benchmarks.support.Table.formatPercent;

import dev.mien.Emotion;
import dev.mien.ImageFrame;
import dev.mien.benchmarks.support.GenkiPhoto;
import dev.mien.benchmarks.support.Table;
import dev.mien.training.Evaluation.Outcome;
import dev.mien.training.data.Label;
import dev.mien.training.data.Sample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The GENKI protocol: a photo is right if its largest face reads as happiness just when it smiles.
 * A photo with no answer is wrong.
 */
final class Genki {
  private Genki() {}

  static void printRow(Table table, Path directory, List<EvaluatedSystem> systems)
      throws IOException {
    List<Sample> photos = read(directory);
    table.printRow(
        "GENKI, smile or not, unanswered is wrong (" + photos.size() + ")",
        systems,
        system -> formatSummary(system.evaluator().apply(photos).outcomes()));
  }

  /** Neutral stands for every expression but a smile. */
  private static List<Sample> read(Path directory) throws IOException {
    return GenkiPhoto.read(directory).stream()
        .map(photo ->
            new Sample(
                photo.file().toString(),
                Optional.empty(),
                Label.of(photo.smiles() ? HAPPINESS : NEUTRAL),
                () -> ImageFrame.read(photo.file())))
        .toList();
  }

  private static String formatSummary(List<Outcome> outcomes) {
    return String.join(
        " / ",
        formatPercent(outcomes, Genki::isCorrect),
        formatPercent((computeRecall(outcomes, HAPPINESS) + computeRecall(outcomes, NEUTRAL)) / 2),
        formatPercent(outcomes, outcome -> outcome.scores().top().isPresent()));
  }

  private static double computeRecall(List<Outcome> outcomes, Emotion truth) {
    return computeFraction(
        outcomes.stream().filter(outcome -> outcome.truth().equals(truth.label())).toList(),
        Genki::isCorrect);
  }

  private static boolean isCorrect(Outcome outcome) {
    boolean smiles = outcome.truth().equals(HAPPINESS.label());
    return outcome.scores().top().filter(top -> (top == HAPPINESS) == smiles).isPresent();
  }
}
