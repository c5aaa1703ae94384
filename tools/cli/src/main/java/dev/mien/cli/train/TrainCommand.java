package dev.mien.cli.train;

import static java.util.Objects.requireNonNull;

import dev.mien.Wrapper;
import dev.mien.cli.Messages;
import dev.mien.cli.OutputFiles;
import dev.mien.cli.ProgressBar;
import dev.mien.cli.Subcommand;
import dev.mien.training.Learner;
import dev.mien.training.Method;
import dev.mien.training.Protocol;
import dev.mien.training.TrainedModel;
import dev.mien.training.Trainer;
import dev.mien.training.data.DataSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code mien train}. */
@Command(name = "train", description = "Trains a model on labelled photos or clips, and scores it.")
public final class TrainCommand implements Subcommand, Callable<Integer> {
  @Spec @Nullable CommandSpec spec;
  @Mixin DataOptions data = new DataOptions();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "The model to write.")
  Path modelFile = Path.of("");

  @Option(
      names = "--method",
      paramLabel = "NAME",
      description =
          "One of ${COMPLETION-CANDIDATES}. The first is the default. After random-forest come networks, which download PyTorch.",
      completionCandidates = MethodNames.class)
  String method = Method.LINEAR_SVM.toString();

  @Option(
      names = "--rest",
      paramLabel = "LABEL",
      description = "The label of a face at rest. Default: neutral.")
  @Nullable String restLabel;

  @Option(
      names = "--from-scratch",
      description = "Learns from the data alone, and not from the bundled model too.")
  boolean fromScratch;

  @Mixin NetworkOptions network = new NetworkOptions();

  @Option(
      names = "--features",
      paramLabel = "LIST",
      description =
          "Any of landmarks, distances, areas, actions, appearance and texture; geometry is the first three. Default: all that it can use.")
  @Nullable String features;

  @Option(
      names = "--wrapper",
      paramLabel = "NAME",
      description = "Trains for this wrapper and the static one. Default: all that it can serve.")
  @Nullable Wrapper wrapper;

  @Option(names = "--finder", paramLabel = "NAME", description = "The face finder. Default: mien.")
  @Nullable String finder;

  @Option(
      names = "--protocol",
      paramLabel = "NAME",
      description =
          "test-split, cross-validation, leave-one-person-out, person-dependent or none. Default: the data's test split, or else cross-validation.")
  @Nullable String protocol;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "The HTML report. Default: the model's name with .html added.")
  @Nullable Path report;

  @Mixin OutputFiles outputs = new OutputFiles();

  @Option(
      names = "--terms",
      paramLabel = "TEXT",
      description = "The data's licence, for the model's provenance.")
  @Nullable String terms;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed of every random choice. Default: 1.")
  long seed = 1;

  static final class MethodNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Learner.names().iterator();
    }
  }

  @Override
  public Integer call() throws IOException {
    CommandLine command = requireNonNull(spec).commandLine();
    Trainer trainer = createTrainer(command);
    DataSet dataSet = terms == null ? data.readDataSet() : data.readDataSet().withTerms(terms);
    Path reportPath = report == null ? Path.of(modelFile + ".html") : report;
    outputs.addInputs(dataSet.files());
    outputs.addInputs(network.getInputFiles());
    outputs.reserve(modelFile);
    if (outputs.isReserved(reportPath)) {
      throw new ParameterException(command, "--out and --report name the same file");
    }
    outputs.reserve(reportPath);
    TrainedModel model;
    try (ProgressBar bar = new ProgressBar(command.getErr())) {
      model = trainer.progress(bar).train(dataSet);
    }
    model.save(modelFile);
    model.report().save(reportPath);
    NetworkOptions.deleteCheckpoints(modelFile);
    ReportPrinter.printReport(model.report(), command);
    command.getErr().println(Messages.escapeControls("Wrote " + modelFile + " and " + reportPath));
    return 0;
  }

  private Trainer createTrainer(CommandLine command) {
    Trainer trainer = new Trainer().seed(seed);
    try {
      trainer.learner(Learner.named(method, network.createOptions(modelFile)));
      Optional.ofNullable(protocol).map(Protocol::named).ifPresent(trainer::protocol);
      Optional.ofNullable(restLabel).ifPresent(trainer::restLabel);
      Optional.ofNullable(features).ifPresent(trainer::features);
      Optional.ofNullable(wrapper).ifPresent(trainer::wrapper);
      Optional.ofNullable(finder).ifPresent(trainer::finder);
    } catch (IllegalArgumentException e) {
      throw new ParameterException(command, Messages.describeFailure(e), e);
    }
    return fromScratch ? trainer.fromScratch() : trainer;
  }
}
