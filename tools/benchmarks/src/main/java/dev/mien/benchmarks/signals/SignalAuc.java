package dev.mien.benchmarks.signals;

import static dev.mien.Emotion.ANGER;
import static dev.mien.Emotion.DISGUST;
import static dev.mien.Emotion.FEAR;
import static dev.mien.Emotion.HAPPINESS;
import static dev.mien.Emotion.NEUTRAL;
import static dev.mien.Emotion.SADNESS;
import static dev.mien.Emotion.SURPRISE;
import static dev.mien.benchmarks.support.Table.formatNumber;

import dev.mien.Action;
import dev.mien.Emotion;
import dev.mien.EmotionScores;
import dev.mien.benchmarks.clips.ActedClip;
import dev.mien.benchmarks.runner.ItemResult;
import dev.mien.benchmarks.support.Table;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import smile.validation.metric.AUC;

/** How well a signal's mean over a clip tells an acted emotion from neutral, on known actors. */
final class SignalAuc {
  static final List<Emotion> ACTED = List.of(ANGER, DISGUST, FEAR, HAPPINESS, SADNESS, SURPRISE);

  private final List<ItemResult<ActedClip>> results;

  SignalAuc(List<ItemResult<ActedClip>> results) {
    this.results = results;
  }

  void print() {
    Table table =
        new Table(
            "RAVDESS, known actors: area under the ROC curve, against the neutral clips",
            "Signal",
            ACTED.stream().map(Emotion::label).toList());
    for (Action action : Action.values()) {
      table.printRow(
          action.label(),
          ACTED,
          acted -> formatNumber(computeArea(acted, it -> it.get(action)), 3));
    }
    table.printRow(
        "low valence", ACTED, acted -> formatNumber(computeArea(acted, it -> -it.valence()), 3));
    System.out.println(
        "\nLow valence, mean of the four negative emotions: "
            + formatNumber(computeValenceArea(), 3));
  }

  double computeValenceArea() {
    return Stream.of(ANGER, DISGUST, FEAR, SADNESS)
        .mapToDouble(acted -> computeArea(acted, scores -> -scores.valence()))
        .average()
        .orElseThrow();
  }

  void printArousal(String title) {
    Table table =
        new Table(
            title + ": area under the ROC curve of arousal",
            "Clips",
            ACTED.stream().map(Emotion::label).toList());
    table.printRow(
        "Over neutral",
        ACTED,
        acted -> formatNumber(computeArea(acted, EmotionScores::arousal), 3));
    table.printRow(
        "Strong over normal", ACTED, acted -> formatNumber(computeIntensityArea(acted), 3));
    System.out.println(
        "\nStrong over normal, mean: " + formatNumber(computeMeanIntensityArea(), 3));
  }

  double computeMeanIntensityArea() {
    return ACTED.stream().mapToDouble(this::computeIntensityArea).average().orElseThrow();
  }

  double computeArea(Emotion acted, ToDoubleFunction<EmotionScores> signal) {
    return computeArea(
        clip -> clip.emotion() == acted || clip.emotion() == NEUTRAL,
        clip -> clip.emotion() == acted,
        signal);
  }

  private double computeArea(
      Predicate<ActedClip> isIncluded,
      Predicate<ActedClip> isPositive,
      ToDoubleFunction<EmotionScores> signal) {
    var included = results.stream().filter(it -> isIncluded.test(it.item())).toList();
    return AUC.of(
        included.stream().mapToInt(it -> isPositive.test(it.item()) ? 1 : 0).toArray(),
        included.stream()
            .mapToDouble(it -> it.scores().stream().mapToDouble(signal).average().orElseThrow())
            .toArray());
  }

  /** Compares every strong clip of an emotion with every normal one, across actors. */
  private double computeIntensityArea(Emotion acted) {
    return computeArea(
        clip -> clip.emotion() == acted, ActedClip::isStrong, EmotionScores::arousal);
  }
}
