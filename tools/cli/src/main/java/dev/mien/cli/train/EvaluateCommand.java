package dev.mien.cli.train;

import static java.util.Objects.requireNonNull;

import dev.mien.cli.OutputFiles;
import dev.mien.cli.ProgressBar;
import dev.mien.cli.RecognizerOptions;
import dev.mien.cli.Subcommand;
import dev.mien.training.Evaluation;
import dev.mien.training.Report;
import dev.mien.training.data.DataSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code mien evaluate}. */
@Command(
    name = "evaluate",
    description = "Scores a model on labelled photos or clips: the data's test split, or else all.")
public final class EvaluateCommand implements Subcommand, Callable<Integer> {
  @Spec @Nullable CommandSpec spec;
  @Mixin DataOptions data = new DataOptions();
  @Mixin RecognizerOptions recognizer = new RecognizerOptions();

  @Option(names = "--report", paramLabel = "FILE", description = "Also writes an HTML report.")
  @Nullable Path reportFile;

  @Mixin OutputFiles outputs = new OutputFiles();

  @Option(
      names = "--strangers",
      description = "Scores each clip without the resting face of its person's neutral clips.")
  boolean strangers;

  @Override
  public Integer call() throws IOException {
    CommandLine command = requireNonNull(spec).commandLine();
    DataSet dataSet = data.readDataSet();
    if (reportFile != null) {
      outputs.addInputs(dataSet.files());
      outputs.addInputs(recognizer.getModelFile().stream().toList());
      outputs.reserve(reportFile);
    }
    Evaluation evaluation;
    try (ProgressBar bar = new ProgressBar(command.getErr())) {
      evaluation =
          strangers
              ? Evaluation.ofStrangers(
                  dataSet.forEvaluation(), recognizer.createBuilder()::build, bar)
              : Evaluation.of(dataSet.forEvaluation(), recognizer.createBuilder()::build, bar);
    }
    Report report = Report.of(dataSet, evaluation);
    if (reportFile != null) {
      report.save(reportFile);
    }
    ReportPrinter.printReport(report, command);
    if (evaluation.answered().isEmpty()) {
      throw new IOException("No sample has a readable face");
    }
    return 0;
  }
}
