package dev.mien.benchmarks.papers;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.mien.Wrapper;
import dev.mien.benchmarks.support.FacePlace;
import dev.mien.training.Evaluation;
import dev.mien.training.Method;
import dev.mien.training.Progress;
import dev.mien.training.data.DataSets;
import dev.mien.training.data.Sample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Prints the tables of the thesis's features and classifiers on the methods page. */
@Command(
    name = "compare-methods",
    description = "Repeat the comparisons of Endršt's thesis on Face Place and London.")
public final class CompareMethodsCommand implements Callable<Integer> {
  private static final String UNSTATED = "not given";

  @Parameters(
      paramLabel = "DIRECTORY",
      description = "The directory that holds faceplace/ and london/.")
  Path directory = Path.of("");

  private List<PhotoComparison> sets = List.of();

  @Override
  public Integer call() throws IOException {
    sets = List.of(loadFacePlace(), loadLondon());
    printHeader("Features, with a random forest");
    printFeatureRow("landmarks", "78.35%");
    printFeatureRow("distances", "76.23%");
    printFeatureRow("areas", "73.25%");
    printFeatureRow("landmarks,distances", "80.76%");
    printFeatureRow("landmarks,areas", "78.31%");
    printFeatureRow("landmarks,distances,areas", UNSTATED);

    printHeader("Resting face");
    printBaselineRows(Method.RANDOM_FOREST, "80.76%", "82.31%");
    printBaselineRows(Method.LINEAR_SVM, UNSTATED, UNSTATED);
    System.out.printf(
        Locale.ROOT,
        "%nFace Place's poses are turned %.0f degrees from their resting photos, on average.%n",
        sets.get(0).computeMeanYawFromRest());

    printHeader("Classifier, on all geometry");
    for (Method method : Method.values()) {
      printRow(
          method.toString(),
          method == Method.RBF_SVM ? "best, narrowly" : UNSTATED,
          set -> set.evaluateStatic(method, "geometry"));
    }
    return 0;
  }

  private void printFeatureRow(String list, String thesis) {
    printRow(
        list.replace(",", " + "), thesis, set -> set.evaluateStatic(Method.RANDOM_FOREST, list));
  }

  private void printBaselineRows(Method method, String without, String average) {
    Wrapper differential = Wrapper.STATIC_DIFFERENTIAL;
    printRow(
        method + ", none", without, set -> set.evaluateWithBaseline(method, Wrapper.STATIC, false));
    printRow(
        method + ", the average",
        average,
        set -> set.evaluateWithBaseline(method, differential, false));
    printRow(
        method + ", the person's own",
        UNSTATED,
        set -> set.evaluateWithBaseline(method, differential, true));
  }

  private void printHeader(String subject) {
    System.out.printf("%n| %s | Thesis | Face Place | London |%n|---|---|---|---|%n", subject);
  }

  private void printRow(String name, String thesis, Function<PhotoComparison, Evaluation> trial) {
    String cells =
        sets.stream().map(trial).map(CompareMethodsCommand::formatCell).collect(joining(" | "));
    System.out.printf("| %s | %s | %s |%n", name, thesis, cells);
  }

  private static String formatCell(Evaluation scores) {
    return scores.answered().isEmpty()
        ? "no resting photos"
        : String.format(
            Locale.ROOT,
            "%.1f%% of %d (%.1f%%)",
            100 * scores.accuracy(),
            scores.answered().size(),
            100 * scores.meanRecall());
  }

  private PhotoComparison loadFacePlace() throws IOException {
    Map<Optional<String>, Sample> restingBySession =
        readView("faceplace", "rest").stream()
            .collect(toMap(Sample::person, FacePlace::withPersonId, (one, other) -> one));
    List<Sample> posed = readView("faceplace", "front");
    Map<String, Optional<String>> sessions =
        posed.stream().collect(toMap(Sample::name, Sample::person));
    return new PhotoComparison(
        posed.stream().map(FacePlace::withPersonId).toList(),
        photo -> Optional.ofNullable(restingBySession.get(sessions.get(photo.name()))),
        Progress.NONE);
  }

  /**
   * London has one neutral front view a person, which cannot be both a test and its resting face.
   */
  private PhotoComparison loadLondon() throws IOException {
    return new PhotoComparison(
        readView("london", "front"), photo -> Optional.empty(), Progress.NONE);
  }

  private List<Sample> readView(String set, String view) throws IOException {
    return DataSets.reader().where("view", view).read(directory.resolve(set)).forTraining();
  }
}
