package dev.mien.impl.math;

import java.util.Arrays;

/** Statistics of each column of a matrix that has at least one row. */
public final class Columns {
  private Columns() {}

  /** Returns the sum of each column. */
  public static double[] sum(double[][] rows) {
    double[] sums = new double[rows[0].length];
    for (double[] row : rows) {
      Vectors.addScaled(1, row, sums);
    }
    return sums;
  }

  /** Returns the mean of each column. */
  public static double[] mean(double[][] rows) {
    double[] means = sum(rows);
    Vectors.scale(1.0 / rows.length, means);
    return means;
  }

  /** Returns the sample standard deviation of each column. */
  public static double[] standardDeviation(double[][] rows) {
    double[] means = mean(rows);
    double[] sumsOfSquares = new double[means.length];
    for (double[] row : rows) {
      double[] residual = Vectors.subtract(row, means);
      Vectors.addScaled(1, Vectors.multiply(residual, residual), sumsOfSquares);
    }
    return Arrays.stream(sumsOfSquares)
        .map(sum -> Math.sqrt(sum / Math.max(1, rows.length - 1)))
        .toArray();
  }
}
