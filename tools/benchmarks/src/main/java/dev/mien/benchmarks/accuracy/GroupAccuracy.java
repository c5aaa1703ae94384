package dev.mien.benchmarks.accuracy;

import dev.mien.benchmarks.support.FacePlace;
import dev.mien.benchmarks.support.Table;
import dev.mien.training.Evaluation;
import java.util.List;
import java.util.TreeSet;

/** Breaks Face Place down by the first two letters of each person's id. */
final class GroupAccuracy {
  private static final List<String> ATTRIBUTE_NAMES = List.of("Ethnic group", "Sex");

  private GroupAccuracy() {}

  static void print(Evaluation original, Evaluation dim) {
    Table table =
        new Table(
            "Face Place by group", "Group", List.of("People", "Photos", "As they are", "Dim"));
    for (int letterIndex = 0; letterIndex < ATTRIBUTE_NAMES.size(); letterIndex++) {
      var letters = new TreeSet<Character>();
      for (Evaluation.Outcome outcome : original.outcomes()) {
        letters.add(getPersonId(outcome).charAt(letterIndex));
      }
      for (char letter : letters) {
        Evaluation group = selectGroup(original, letterIndex, letter);
        table.printRow(
            ATTRIBUTE_NAMES.get(letterIndex) + " " + letter,
            List.of(
                Long.toString(
                    group.outcomes().stream().map(GroupAccuracy::getPersonId).distinct().count()),
                Integer.toString(group.outcomes().size()),
                AccuracyCommand.formatSummary(group),
                AccuracyCommand.formatSummary(selectGroup(dim, letterIndex, letter))));
      }
    }
  }

  private static Evaluation selectGroup(Evaluation all, int letterIndex, char letter) {
    return new Evaluation(
        all.outcomes().stream()
            .filter(outcome -> getPersonId(outcome).charAt(letterIndex) == letter)
            .toList());
  }

  private static String getPersonId(Evaluation.Outcome outcome) {
    return FacePlace.withPersonId(outcome.sample()).person().orElseThrow();
  }
}
