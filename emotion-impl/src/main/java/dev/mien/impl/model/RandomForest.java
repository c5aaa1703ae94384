package dev.mien.impl.model;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import smile.base.cart.DecisionNode;
import smile.base.cart.Node;
import smile.base.cart.OrdinalNode;
import smile.data.Tuple;
import smile.data.type.StructType;

/**
 * Smile's decision trees, each of which splits its vote by the class counts of a leaf.
 *
 * @param inputLength the length of the input
 * @param classCount the number of classes
 * @param trees their roots
 */
public record RandomForest(int inputLength, int classCount, List<Node> trees) implements Voters {
  /** The depth that no tree may exceed, which bounds the recursion. */
  public static final int MAX_DEPTH = 32;

  // Nodes read a tuple by index alone.
  private static final StructType EMPTY_SCHEMA = new StructType();

  /** Copies the list. */
  public RandomForest {
    trees = List.copyOf(trees);
  }

  @Override
  public double[] vote(double[] input) {
    Tuple row = Tuple.of(input, EMPTY_SCHEMA);
    double[] fractions = new double[classCount];
    for (Node tree : trees) {
      DecisionNode leaf = (DecisionNode) tree.predict(row);
      for (int i = 0; i < classCount; i++) {
        fractions[i] += (double) leaf.count()[i] / leaf.size() / trees.size();
      }
    }
    return fractions;
  }

  /** Smile hides a split's threshold, so this bisects for the greatest float that passes it. */
  public static double findThreshold(OrdinalNode split) {
    IntToDoubleFunction rankToFloat =
        rank -> Math.copySign(Float.intBitsToFloat(Math.abs(rank)), rank);
    double[] probe = new double[split.feature() + 1];
    int failing = Float.floatToIntBits(Float.POSITIVE_INFINITY);
    int passing = 1 - failing;
    while (passing + 1 < failing) {
      int middle = (int) (((long) passing + failing) / 2);
      probe[split.feature()] = rankToFloat.applyAsDouble(middle);
      if (split.branch(Tuple.of(probe, EMPTY_SCHEMA))) {
        passing = middle;
      } else {
        failing = middle;
      }
    }
    return rankToFloat.applyAsDouble(passing);
  }
}
