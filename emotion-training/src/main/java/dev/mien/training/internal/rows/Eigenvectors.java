package dev.mien.training.internal.rows;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/** The eigendecomposition of a covariance matrix. */
public final class Eigenvectors {
  private Eigenvectors() {}

  /** Returns the eigenvectors of {@code covariance} as rows, by descending eigenvalue. */
  public static double[][] compute(double[][] covariance) {
    var decomposition = DecompositionFactory_DDRM.eig(covariance.length, true, true);
    if (!decomposition.decompose(new DMatrixRMaj(covariance))) {
      throw new IllegalArgumentException(
          "The eigendecomposition of covariance (order "
              + covariance.length
              + ") did not converge");
    }
    return IntStream.range(0, covariance.length)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -decomposition.getEigenvalue(i).real))
        .map(i -> requireNonNull(decomposition.getEigenVector(i)).getData())
        .toArray(double[][]::new);
  }
}
