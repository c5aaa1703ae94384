package dev.mien.benchmarks.papers;

import static java.util.stream.Collectors.joining;

import dev.mien.benchmarks.support.Table;
import dev.mien.internal.AtomicFile;
import dev.mien.training.Evaluation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The metrics of one evaluation, cached on disk so that an interrupted benchmark can resume. */
record Score(double accuracy, double meanRecall, double topTwo, int answered) {
  /** Takes minutes. */
  @FunctionalInterface
  interface Trial {
    Evaluation run() throws IOException;
  }

  /** Returns the score in a file, running the trial first if there is none. */
  static Score readOrCompute(Path file, Trial trial) throws IOException {
    if (!Files.exists(file)) {
      Evaluation scores = trial.run();
      String metrics =
          Stream.of(
                  scores.accuracy(),
                  scores.meanRecall(),
                  scores.topTwoAccuracy(),
                  scores.answered().size())
              .map(String::valueOf)
              .collect(joining("\n", "", "\n"));
      AtomicFile.write(file, temporaryFile -> Files.writeString(temporaryFile, metrics));
      System.err.println(file.getFileName() + ": " + Table.formatPercent(scores.accuracy()));
    }
    double[] metrics = Files.readAllLines(file).stream().mapToDouble(Double::parseDouble).toArray();
    return new Score(metrics[0], metrics[1], metrics[2], (int) metrics[3]);
  }

  /** Returns the accuracy, with the mean recall in brackets. */
  String formatCell() {
    return Table.formatPercent(accuracy) + " (" + Table.formatPercent(meanRecall) + ")";
  }
}
