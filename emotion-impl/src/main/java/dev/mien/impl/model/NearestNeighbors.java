package dev.mien.impl.model;

import static dev.mien.impl.model.Checks.requireInRange;

import java.util.Arrays;
import java.util.stream.IntStream;
import smile.classification.KNN;
import smile.math.distance.EuclideanDistance;
import smile.neighbor.LinearSearch;

/** A k-nearest-neighbors classifier, with a linear search by Euclidean distance. */
public final class NearestNeighbors implements Voters {

  private final double[][][] rowsByClass;
  private final int neighborCount;
  private final KNN<double[]> knn;

  /** Stores the rows of each class; {@code neighborCount} is k. */
  public NearestNeighbors(double[][][] rowsByClass, int neighborCount) {
    double[][] rows = Arrays.stream(rowsByClass).flatMap(Arrays::stream).toArray(double[][]::new);
    requireInRange("the number of neighbors", neighborCount, 1, rows.length);
    int[] labels =
        IntStream.range(0, rowsByClass.length)
            .flatMap(label -> IntStream.generate(() -> label).limit(rowsByClass[label].length))
            .toArray();
    this.rowsByClass = rowsByClass;
    this.neighborCount = neighborCount;
    // Search trees gain nothing in this many dimensions.
    this.knn = new KNN<>(new LinearSearch<>(rows, new EuclideanDistance()), labels, neighborCount);
  }

  @Override
  public int inputLength() {
    return rowsByClass[0][0].length;
  }

  @Override
  public double[] vote(double[] input) {
    double[] fractions = new double[rowsByClass.length];
    knn.predict(input, fractions);
    return fractions;
  }

  /** Returns the stored rows of each class. */
  public double[][][] rowsByClass() {
    return rowsByClass;
  }

  /** Returns how many rows vote. */
  public int neighborCount() {
    return neighborCount;
  }
}
