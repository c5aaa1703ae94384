package dev.mien.training.internal.fit;

import dev.mien.Wrapper;
import dev.mien.impl.math.Columns;
import dev.mien.impl.math.Vectors;
import dev.mien.impl.model.Classifier;
import dev.mien.impl.model.LogLinearEnsemble;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.SmileClassifier;
import dev.mien.training.internal.rows.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Fits a log-linear ensemble of each new classifier and the start model's classifier. The two have
 * equal weight, unless a label's recall requires more weight on the new one. A weight fitted on the
 * data would favor the new classifier almost entirely, and would not generalize to other people and
 * cameras.
 */
final class EnsembleFitter {
  private static final double[] CANDIDATE_WEIGHTS = {0.5, 0.6, 0.7, 0.8, 0.9, 1};
  private static final int BALANCING_ITERATION_COUNT = 20;

  // The ensemble's minimum recall for each label, as a fraction of the new classifier's recall.
  private static final double MIN_RECALL_RATIO = 0.5;

  // The start model is consistent with the data if it has these recalls for rest and for non-rest.
  private static final double MIN_REST_RECALL = 0.8;
  private static final double MIN_EXPRESSION_RECALL = 0.2;

  private final Model startModel;
  private final boolean priorDecidesNeutral;

  private EnsembleFitter(Model startModel, boolean priorDecidesNeutral) {
    this.startModel = startModel;
    this.priorDecidesNeutral = priorDecidesNeutral;
  }

  /**
   * Evaluates {@code startModel} on the data. Returns empty if it lacks a label, or is no better
   * than chance.
   *
   * @param staticRows the rows of the static wrapper
   * @param hasRestClips whether the data has clips with the rest label
   */
  static Optional<EnsembleFitter> create(Model startModel, Rows staticRows, boolean hasRestClips) {
    List<String> labels = staticRows.listLabels();
    if (!startModel.labels().containsAll(labels)
        || !(startModel.classifier(Wrapper.STATIC) instanceof SmileClassifier staticClassifier)) {
      return Optional.empty();
    }
    int[] trueClasses = staticRows.getClassIndices(labels);
    double[][] probabilities = predictAll(staticClassifier, labels, staticRows);
    double[] recalls = computeRecalls(probabilities, trueClasses);
    if (Vectors.sum(recalls) <= 1) {
      return Optional.empty();
    }
    int restIndex = labels.indexOf(startModel.scoring().restLabel());
    boolean isConsistent =
        restIndex >= 0
            && recalls[restIndex] >= MIN_REST_RECALL
            && computeFraction(
                    trueClasses,
                    label -> label != restIndex,
                    row -> Vectors.argMax(probabilities[row]) != restIndex)
                >= MIN_EXPRESSION_RECALL;
    // Photos cannot show that talking is not an expression, which the start model has learned.
    return Optional.of(new EnsembleFitter(startModel, isConsistent && !hasRestClips));
  }

  /** Describes what is kept of the start model, for the provenance. */
  String describe() {
    return "the bundled classifiers"
        + (priorDecidesNeutral ? ", which alone tell rest in a stream" : "");
  }

  /**
   * Returns the ensemble, or {@code trained} itself if the start model has no classifier to combine
   * with it under {@code wrapper}.
   */
  Classifier fit(Classifier trained, Wrapper wrapper, Rows rows) {
    if (!(trained instanceof SmileClassifier newClassifier
        && startModel.classifiers().get(wrapper) instanceof SmileClassifier prior)) {
      return trained;
    }
    var predictions =
        new Predictions(
            predictAll(newClassifier, newClassifier.labels(), rows),
            predictAll(prior, newClassifier.labels(), rows),
            rows.getClassIndices(newClassifier.labels()));
    return Arrays.stream(CANDIDATE_WEIGHTS)
        .mapToObj(weight ->
            predictions.balanceClasses(factors ->
                new LogLinearEnsemble(newClassifier, prior, weight, factors, priorDecidesNeutral)))
        .filter(ensemble -> ensemble.weight() == 1 || predictions.preservesEveryLabel(ensemble))
        .findFirst()
        .orElseThrow();
  }

  /**
   * The class probabilities of the new and of the prior classifier, and the true class, for each
   * row.
   */
  private record Predictions(double[][] trained, double[][] prior, int[] trueClasses) {
    /**
     * Returns the ensemble whose class factors make each label's expected count match its true
     * count, by iterative proportional fitting.
     */
    LogLinearEnsemble balanceClasses(Function<double[], LogLinearEnsemble> withFactors) {
      double[] counts = new double[trained[0].length];
      Arrays.stream(trueClasses).forEach(label -> counts[label]++);
      double[] factors = new double[counts.length];
      Arrays.fill(factors, 1);
      for (int iteration = 0; iteration < BALANCING_ITERATION_COUNT; iteration++) {
        double[] expectedCounts = Columns.sum(combineAll(withFactors.apply(factors)));
        Arrays.setAll(
            factors, label -> factors[label] * (counts[label] + 1) / (expectedCounts[label] + 1));
      }
      return withFactors.apply(factors);
    }

    boolean preservesEveryLabel(LogLinearEnsemble ensemble) {
      double[] trainedRecalls = computeRecalls(trained, trueClasses);
      double[] ensembleRecalls = computeRecalls(combineAll(ensemble), trueClasses);
      return IntStream.range(0, trainedRecalls.length)
          .allMatch(label -> ensembleRecalls[label] >= MIN_RECALL_RATIO * trainedRecalls[label]);
    }

    private double[][] combineAll(LogLinearEnsemble ensemble) {
      double[][] combined = new double[trueClasses.length][];
      Arrays.setAll(combined, row -> ensemble.combine(trained[row], prior[row]));
      return combined;
    }
  }

  private static double[][] predictAll(SmileClassifier classifier, List<String> labels, Rows rows) {
    return rows.map(input -> classifier.alignTo(labels, classifier.predict(input)));
  }

  private static double[] computeRecalls(double[][] probabilities, int[] trueClasses) {
    double[] recalls = new double[probabilities[0].length];
    Arrays.setAll(
        recalls,
        label ->
            computeFraction(
                trueClasses,
                it -> it == label,
                row -> Vectors.argMax(probabilities[row]) == label));
    return recalls;
  }

  /**
   * Returns the fraction of rows that match {@code rowFilter}, among those whose class matches
   * {@code classFilter}.
   */
  private static double computeFraction(
      int[] trueClasses, IntPredicate classFilter, IntPredicate rowFilter) {
    return IntStream.range(0, trueClasses.length)
        .filter(row -> classFilter.test(trueClasses[row]))
        .map(row -> rowFilter.test(row) ? 1 : 0)
        .average()
        .orElse(0);
  }
}
