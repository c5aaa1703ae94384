package dev.mien.benchmarks.papers;

import static dev.mien.benchmarks.support.Table.formatNumber;
import static dev.mien.benchmarks.support.Table.formatPercent;
import static java.util.Objects.requireNonNull;

import dev.mien.benchmarks.support.Inputs;
import dev.mien.benchmarks.support.Table;
import dev.mien.training.Protocol;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints the tables of the papers' systems on the methods page. */
@Command(
    name = "papers",
    description = "Train and score every paper's system. Run it again to resume.")
public final class PapersCommand implements Callable<Void> {
  private static final Set<String> OCCLUSION =
      Set.of("mobilenet-v2 clear", "mobilenet-v2 occluded");
  private static final Set<String> FINE_TUNED =
      Set.of(
          "lstm geometry, sequential-differential", "inception", "cnn2", "mobilenet-v2 occluded");

  @Mixin private Inputs inputs = new Inputs();

  @Option(
      names = "--only",
      paramLabel = "PATTERN",
      description =
          "Train the systems whose names match, and print nothing: one run for each core.")
  private @Nullable Pattern only;

  @Override
  public Void call() throws IOException {
    Inputs.disableOpenCvThreads();
    Trials trials = new Trials(inputs);
    Map<String, List<String>> systems = new LinkedHashMap<>();
    Map<String, List<String>> occlusion = new LinkedHashMap<>();
    Map<String, List<String>> fineTuning = new LinkedHashMap<>();
    for (PaperSystem system : PaperSystem.ALL) {
      if (only != null && !only.matcher(system.name()).find()) {
        continue;
      }
      Score fer = trials.evaluateFer(system);
      Score independent = trials.evaluateFacePlace(system, Protocol.CROSS_VALIDATION);
      systems.put(
          system.name(),
          List.of(
              system.published(),
              formatPercent(fer.accuracy()),
              formatPercent(fer.meanRecall()),
              formatPercent(fer.topTwo()),
              formatPercent(independent.accuracy()),
              formatPercent(trials.evaluateFacePlace(system, Protocol.PERSON_DEPENDENT).accuracy()),
              formatNumber(Files.size(trials.getModelFile(system)) / 1e6, 2)));
      if (OCCLUSION.contains(system.name())) {
        occlusion.put(
            system.name(),
            List.of(fer.formatCell(), trials.evaluatePatchedFer(system).formatCell()));
      }
      if (FINE_TUNED.contains(system.name())) {
        fineTuning.put(
            system.name(),
            List.of(
                independent.formatCell(),
                trials.evaluateUntuned(system).formatCell(),
                trials.evaluateFineTuned(system).formatCell()));
      }
    }
    if (only == null) {
      printSystems(systems, trials);
      occlusion.forEach(
          new Table("Occlusion", "Method", List.of("FER+", "FER+, patched"))::printRow);
      fineTuning.forEach(
          new Table(
                  "Fine-tuning",
                  "Method",
                  List.of("From nothing", "FER+ model as it is", "Fine-tuned"))
              ::printRow);
    }
    return null;
  }

  private void printSystems(Map<String, List<String>> cellsByName, Trials trials) {
    Table table =
        new Table(
            "Systems",
            "Method",
            List.of(
                "Paper",
                "FER+",
                "Mean recall",
                "Top-2",
                "Face Place, new persons",
                "Known persons",
                "MB",
                "ms a frame"));
    double[] millis =
        FrameTimes.measureMedianMillis(
            PaperSystem.ALL.stream().map(trials::getModelFile).toList(),
            inputs.resolveData("clips"));
    for (int row = 0; row < millis.length; row++) {
      String name = PaperSystem.ALL.get(row).name();
      List<String> cells = new ArrayList<>(requireNonNull(cellsByName.get(name)));
      cells.add(formatNumber(millis[row], 1));
      table.printRow(name, cells);
    }
  }
}
