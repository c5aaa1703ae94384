package dev.mien.training.internal.rows;

import dev.mien.impl.math.Columns;
import dev.mien.impl.math.Vectors;
import dev.mien.impl.model.Projection;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** Multivariate linear regression, by the pseudo-inverse of the normal equations. */
public final class LeastSquares {
  private LeastSquares() {}

  /** Returns the affine map with the least squared error from {@code inputs} to {@code outputs}. */
  public static Projection fit(double[][] inputs, double[][] outputs) {
    double[] inputMean = Columns.mean(inputs);
    double[] outputMean = Columns.mean(outputs);
    var centered =
        new DMatrixRMaj(
            Arrays.stream(inputs)
                .map(row -> Vectors.subtract(row, inputMean))
                .toArray(double[][]::new));
    DMatrixRMaj gram = CommonOps_DDRM.multTransA(centered, centered, null);
    var inverse = new DMatrixRMaj(gram.numRows, gram.numCols);
    CommonOps_DDRM.pinv(gram, inverse);
    // The centered inputs sum to 0, so the outputs need no centering.
    DMatrixRMaj products = CommonOps_DDRM.multTransA(centered, new DMatrixRMaj(outputs), null);
    double[][] axes = CommonOps_DDRM.multTransA(products, inverse, null).get2DData();
    double[] offsets = new double[axes.length];
    Arrays.setAll(offsets, i -> outputMean[i] - Vectors.dot(axes[i], inputMean));
    return new Projection(axes, offsets);
  }
}
