package dev.mien.benchmarks.accuracy;

import static dev.mien.benchmarks.support.Table.formatPercent;

import dev.mien.Emotion;
import dev.mien.benchmarks.render.Images;
import dev.mien.benchmarks.support.Inputs;
import dev.mien.benchmarks.support.ModelOption;
import dev.mien.benchmarks.support.Table;
import dev.mien.training.Evaluation;
import dev.mien.training.data.DataSet;
import dev.mien.training.data.DataSets;
import dev.mien.training.data.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints the tables, and draws the images, of the accuracy page and the model card. */
@Command(name = "accuracy", description = "Accuracy on single photos.")
public final class AccuracyCommand implements Callable<Void> {
  private static final String FER = "FER+ PublicTest";
  private static final String FRONT = "London, front";
  private static final String FACE_PLACE = "Face Place";

  private static final int MAX_DLIB_SAMPLES = 1000;

  @Mixin private Inputs inputs = new Inputs();
  @Mixin private ModelOption model = new ModelOption();

  @Option(names = "--no-ablation", description = "Skip the table of features, which trains models.")
  private boolean noAblation;

  @Option(names = "--no-dlib", description = "Leave the dlib finder out.")
  private boolean noDlib;

  @Option(
      names = "--charts",
      description = "The output directory for the charts (default: ${DEFAULT-VALUE}).")
  private Path chartDirectory = Path.of("docs/images");

  @Override
  public Void call() throws IOException {
    Inputs.disableOpenCvThreads();
    DataSet fer = DataSets.read(inputs.resolveData("fer2013"));
    Map<String, List<Sample>> sets = new LinkedHashMap<>();
    sets.put(FER, fer.forEvaluation());
    sets.put("The same, patched", Images.transformSamples(fer.forEvaluation(), Images::addPatch));
    List<Sample> front = inputs.readPhotos("london", "front");
    sets.put(FRONT, front);
    sets.put(
        "London, three-quarter", inputs.readPhotos("london", "left_3quarter", "right_3quarter"));
    sets.put("London, front, dim", Images.transformSamples(front, Images::dimImage));
    sets.put("London, front, backlit", Images.transformSamples(front, Images::addBacklight));
    List<Sample> posed = inputs.readPhotos("faceplace", "front");
    sets.put(FACE_PLACE, posed);

    EvaluatedSystem mien = EvaluatedSystem.of("Mien", model.createBuilder());
    Map<String, Evaluation> mienResults = compareSystems(sets, mien);
    Evaluation onFer = mienResults.getOrDefault(FER, new Evaluation(List.of()));
    System.out.println(
        "\nExpected calibration error on "
            + FER
            + ": "
            + Table.formatNumber(onFer.calibrationError(), 3));
    Files.createDirectories(chartDirectory);
    Files.writeString(chartDirectory.resolve("confusion.svg"), Charts.drawConfusion(onFer));
    Files.writeString(chartDirectory.resolve("calibration.svg"), Charts.drawCalibration(onFer));

    Evaluation onPosed = mien.evaluator().apply(posed);
    printRecall(Map.of(FER, onFer, FACE_PLACE, onPosed));
    GroupAccuracy.print(
        onPosed, mien.evaluator().apply(Images.transformSamples(posed, Images::dimImage)));
    if (!noAblation) {
      sets.keySet().retainAll(List.of(FER, FRONT, FACE_PLACE));
      List<EvaluatedSystem> ablated = new Ablation(fer, inputs).createSystems();
      printRows(createTable("Features", ablated), sets, ablated);
    }
    return null;
  }

  private Map<String, Evaluation> compareSystems(
      Map<String, List<Sample>> sets, EvaluatedSystem mien) throws IOException {
    List<EvaluatedSystem> systems = new ArrayList<>(List.of(mien));
    if (!noDlib && Inputs.hasDlib()) {
      systems.add(
          EvaluatedSystem.of("Mien with dlib", model.createBuilder().finder("dlib"))
              .withMaxSamples(MAX_DLIB_SAMPLES));
    }
    inputs.installPeers().forEach(peer -> systems.add(EvaluatedSystem.of(peer)));
    Table table = createTable("Accuracy / mean recall / answered", systems);
    Map<String, Evaluation> mienResults = printRows(table, sets, systems);
    Genki.printRow(table, inputs.resolveData("genki"), systems);
    return mienResults;
  }

  private static Table createTable(String title, List<EvaluatedSystem> systems) {
    return new Table(title, "Data (photos)", systems.stream().map(EvaluatedSystem::name).toList());
  }

  /** Prints every system's metrics on every set, and returns the first one's evaluations. */
  private static Map<String, Evaluation> printRows(
      Table table, Map<String, List<Sample>> sets, List<EvaluatedSystem> systems) {
    Map<String, Evaluation> first = new LinkedHashMap<>();
    sets.forEach((name, samples) -> {
      List<Evaluation> results =
          systems.stream().map(system -> system.evaluator().apply(samples)).toList();
      first.put(name, results.get(0));
      table.printRow(
          name + " (" + samples.size() + ")",
          results.stream().map(AccuracyCommand::formatSummary).toList());
    });
    return first;
  }

  private static void printRecall(Map<String, Evaluation> results) {
    List<String> names = results.keySet().stream().sorted().toList();
    Table table = new Table("Recall (answered photos)", "Expression", names);
    for (Emotion emotion : Emotion.values()) {
      table.printRow(
          Table.formatEmotion(emotion),
          names.stream()
              .map(results::get)
              .map(result ->
                  formatPercent(result.recall(emotion))
                      + " ("
                      + Charts.sumCounts(result.confusion()[emotion.ordinal()])
                      + ")")
              .toList());
    }
  }

  static String formatSummary(Evaluation result) {
    if (result.outcomes().isEmpty()) {
      return "not run";
    }
    return formatPercent(result.accuracy())
        + " / "
        + formatPercent(result.meanRecall())
        + " / "
        + formatPercent(result.shareAnswered());
  }
}
