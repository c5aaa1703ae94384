package dev.mien.training.internal.fit;

import static dev.mien.impl.math.Vectors.multiply;

import dev.mien.impl.math.Columns;
import dev.mien.impl.math.Vectors;
import dev.mien.impl.model.PairwiseSvm;
import dev.mien.training.internal.rows.Rows;
import dev.mien.training.internal.rows.TrainingRows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import smile.base.svm.LASVM;
import smile.classification.SVM;
import smile.math.MathEx;

/** Fits one-vs-one SVMs with LASVM, and calibrates their margins jointly. */
public final class SvmFitter {
  private static final int PHOTO_ROWS_PER_LABEL = 6000;
  private static final int STREAM_ROWS_PER_LABEL = 3000;
  private static final int RBF_ROWS_PER_LABEL = 1000;
  private static final int GRID_ROWS_PER_LABEL = 200;
  private static final double TOLERANCE = 1e-2;

  private static final double LINEAR_COST = 1;

  // Stream labels are noisy, and a network has memorized its training faces. The cost is therefore
  // scaled so that a label's rows have at most the total weight of this many.
  private static final double STREAM_EFFECTIVE_ROW_COUNT = 240;

  // A feature's deviation is floored at this fraction of the mean, so that noise is not amplified.
  private static final double MIN_DEVIATION_RATIO = 0.1;
  private static final double MIN_DEVIATION = 1e-6;
  private static final double[] GRID_COSTS = {1, 4, 16};
  // In multiples of the inputs' RMS distance from their mean.
  private static final double[] GRID_WIDTHS = {0.5, 1, 2};

  private record Hyperparameters(double cost, double width) {}

  private final TrainingRows data;
  private final List<String> labels;

  /** Creates a fitter for one wrapper's rows. */
  public SvmFitter(TrainingRows data) {
    this.data = data;
    this.labels = data.training().listLabels();
  }

  /** Fits linear SVMs, and collapses the support vectors of each into one weight vector. */
  public PairwiseSvm fitLinear() {
    double[][][] groups =
        groupByLabel(
            data.training(), data.isStatic() ? PHOTO_ROWS_PER_LABEL : STREAM_ROWS_PER_LABEL);
    double meanRowCount =
        Arrays.stream(groups).mapToInt(group -> group.length).average().orElseThrow();
    double cost =
        LINEAR_COST
            * (data.isStatic() ? 1 : Math.min(1, STREAM_EFFECTIVE_ROW_COUNT / meanRowCount));
    double[] scales = computeFeatureScales(computeDeviations(groups));
    double[][][] scaled =
        Arrays.stream(groups)
            .map(group ->
                Arrays.stream(group).map(row -> multiply(row, scales)).toArray(double[][]::new))
            .toArray(double[][][]::new);
    Hyperparameters hyperparameters =
        new Hyperparameters(cost / Math.pow(computeTotalDeviation(scaled), 2), 0);
    return calibrate(
        fitPairwiseSvms(scaled, hyperparameters).stream()
            .map(it -> collapseSupportVectors(it, scales))
            .toList(),
        0);
  }

  /** Fits RBF SVMs, with the cost and kernel width from a grid search on a subsample. */
  public PairwiseSvm fitRbf() {
    double[][][] gridRows = groupByLabel(data.training(), GRID_ROWS_PER_LABEL);
    double[][][] validationRows =
        groupByLabel(
            data.heldOut().episodes().isEmpty() ? data.calibration() : data.heldOut(),
            GRID_ROWS_PER_LABEL);
    Hyperparameters best = new Hyperparameters(1, 1);
    int maxCorrectCount = -1;
    for (double cost : GRID_COSTS) {
      for (double width : GRID_WIDTHS) {
        Hyperparameters hyperparameters =
            new Hyperparameters(cost, (float) (width * computeTotalDeviation(gridRows)));
        int correctCount = countCorrect(fitPairwiseSvms(gridRows, hyperparameters), validationRows);
        if (correctCount > maxCorrectCount) {
          maxCorrectCount = correctCount;
          best = hyperparameters;
        }
      }
    }
    return calibrate(
        fitPairwiseSvms(groupByLabel(data.training(), RBF_ROWS_PER_LABEL), best), best.width);
  }

  private PairwiseSvm calibrate(List<SVM<double[]>> svms, double kernelWidth) {
    double[][] calibration =
        MarginCalibration.fit(data, labels, input -> PairwiseSvm.computeMargins(svms, input));
    return new PairwiseSvm(labels, kernelWidth, svms, calibration);
  }

  private double[][][] groupByLabel(Rows rows, int maxCount) {
    return labels.stream()
        .map(label -> rows.selectLabel(label, maxCount).computeInputs())
        .toArray(double[][][]::new);
  }

  private List<int[]> listLabelPairs() {
    List<int[]> pairs = new ArrayList<>();
    for (int first = 0; first < labels.size(); first++) {
      for (int second = first + 1; second < labels.size(); second++) {
        pairs.add(new int[] {first, second});
      }
    }
    return pairs;
  }

  private List<SVM<double[]>> fitPairwiseSvms(
      double[][][] groups, Hyperparameters hyperparameters) {
    return listLabelPairs().parallelStream()
        .map(pair ->
            DeterministicExecutor.call(
                () -> fitBinarySvm(groups[pair[0]], groups[pair[1]], hyperparameters)))
        .toList();
  }

  private SVM<double[]> fitBinarySvm(
      double[][] positive, double[][] negative, Hyperparameters hyperparameters) {
    double[][] inputs =
        Stream.of(positive, negative).flatMap(Arrays::stream).toArray(double[][]::new);
    int[] signs = new int[inputs.length];
    Arrays.setAll(signs, i -> i < positive.length ? 1 : -1);
    // Smile shuffles with a generator of the calling thread.
    MathEx.setSeed(data.seed());
    return new LASVM<>(
            PairwiseSvm.createKernel(hyperparameters.width), hyperparameters.cost, TOLERANCE)
        .fit(inputs, signs, 1)
        .toSVM();
  }

  /**
   * Returns each feature's scale. Photos have labels clean enough to fit low-variance features, so
   * theirs are divided by the square root of their deviation (Pareto scaling).
   */
  private double[] computeFeatureScales(double[] deviations) {
    double minDeviation = MIN_DEVIATION_RATIO * Vectors.mean(deviations) + MIN_DEVIATION;
    return Arrays.stream(deviations)
        .map(deviation -> data.isStatic() ? 1 / Math.sqrt(Math.max(minDeviation, deviation)) : 1)
        .toArray();
  }

  /**
   * Collapses a linear {@code svm} into one weight vector that includes the feature {@code scales}.
   */
  private static SVM<double[]> collapseSupportVectors(SVM<double[]> svm, double[] scales) {
    double[] weightVector = new double[scales.length];
    for (int i = 0; i < svm.instances().length; i++) {
      Vectors.addScaled(svm.weights()[i], svm.instances()[i], weightVector);
    }
    return new SVM<>(
        svm.kernel(),
        new double[][] {multiply(weightVector, scales)},
        new double[] {1},
        svm.intercept());
  }

  private int countCorrect(List<SVM<double[]>> svms, double[][][] groups) {
    List<int[]> pairs = listLabelPairs();
    int correctCount = 0;
    for (int trueClass = 0; trueClass < groups.length; trueClass++) {
      for (double[] input : groups[trueClass]) {
        double[] votes = new double[groups.length];
        double[] margins = PairwiseSvm.computeMargins(svms, input);
        for (int i = 0; i < margins.length; i++) {
          votes[pairs.get(i)[margins[i] > 0 ? 0 : 1]]++;
        }
        correctCount += Vectors.argMax(votes) == trueClass ? 1 : 0;
      }
    }
    return correctCount;
  }

  private static double computeTotalDeviation(double[][][] groups) {
    return Math.max(MIN_DEVIATION, Vectors.norm(computeDeviations(groups)));
  }

  private static double[] computeDeviations(double[][][] groups) {
    return Columns.standardDeviation(
        Arrays.stream(groups).flatMap(Arrays::stream).toArray(double[][]::new));
  }
}
