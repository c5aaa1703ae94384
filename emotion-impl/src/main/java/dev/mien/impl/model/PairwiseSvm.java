package dev.mien.impl.model;

import java.util.List;
import smile.classification.LogisticRegression;
import smile.classification.SVM;
import smile.math.kernel.GaussianKernel;
import smile.math.kernel.LinearKernel;
import smile.math.kernel.MercerKernel;
import smile.util.IntSet;

/** One-versus-one SVMs, whose margins are calibrated by multinomial logistic regression. */
public final class PairwiseSvm implements SmileClassifier {

  private final List<String> labels;
  private final double kernelWidth;
  private final List<SVM<double[]>> machines;
  private final LogisticRegression.Multinomial calibration;

  /**
   * Creates a classifier from trained SVMs.
   *
   * @param kernelWidth as in {@link #createKernel}
   * @param calibration for each label but the last, a weight for each machine and then a bias
   */
  public PairwiseSvm(
      List<String> labels,
      double kernelWidth,
      List<SVM<double[]>> machines,
      double[][] calibration) {
    this.labels = List.copyOf(labels);
    this.kernelWidth = kernelWidth;
    this.machines = List.copyOf(machines);
    this.calibration =
        new LogisticRegression.Multinomial(calibration, 0, 0, IntSet.of(labels.size()));
  }

  /** Returns the Gaussian (RBF) kernel of {@code width}, or the linear kernel if that is 0. */
  public static MercerKernel<double[]> createKernel(double width) {
    return width == 0 ? new LinearKernel() : new GaussianKernel(width);
  }

  /** Returns each machine's margin for an input. */
  public static double[] computeMargins(List<SVM<double[]>> machines, double[] input) {
    double[] margins = new double[machines.size()];
    for (int i = 0; i < margins.length; i++) {
      margins[i] = machines.get(i).score(input);
    }
    return margins;
  }

  @Override
  public int inputLength() {
    return machines.get(0).instances()[0].length;
  }

  @Override
  public List<String> labels() {
    return labels;
  }

  @Override
  public double[] predict(double[] input) {
    double[] probabilities = new double[labels.size()];
    calibration.predict(computeMargins(machines, input), probabilities);
    return probabilities;
  }

  /** Returns the width of the kernel, as in {@link #createKernel}. */
  public double kernelWidth() {
    return kernelWidth;
  }

  /** Returns the SVM of each pair of labels. */
  public List<SVM<double[]>> machines() {
    return machines;
  }

  /** Returns the weights of the logistic regression, as the constructor takes them. */
  public double[][] calibrationWeights() {
    return calibration.coefficients();
  }
}
