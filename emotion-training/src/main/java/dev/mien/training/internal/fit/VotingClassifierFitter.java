package dev.mien.training.internal.fit;

import dev.mien.impl.model.NearestNeighbors;
import dev.mien.impl.model.RandomForest;
import dev.mien.impl.model.Voters;
import dev.mien.impl.model.VotingClassifier;
import dev.mien.training.internal.rows.Rows;
import dev.mien.training.internal.rows.TrainingRows;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import smile.base.cart.CART;
import smile.base.cart.Node;
import smile.base.cart.SplitRule;
import smile.classification.DecisionTree;
import smile.data.DataFrame;
import smile.data.type.DataTypes;
import smile.data.type.StructField;
import smile.math.MathEx;

/**
 * Fits k-nearest neighbors and random forests, and calibrates their vote fractions on held-out
 * rows.
 */
public final class VotingClassifierFitter {
  private static final int ROWS_PER_LABEL = 1000;
  private static final int TREE_COUNT = 100;
  private static final int MAX_DEPTH = 20;
  private static final int MIN_LEAF_ROW_COUNT = 2;
  private static final double[] PROBABILITY_FLOORS = {1 / 128.0, 1 / 32.0, 1 / 8.0, 1 / 2.0};
  private static final StructField RESPONSE = new StructField("label", DataTypes.IntegerType);

  private final TrainingRows data;
  private final List<String> labels;
  private final List<Rows> groups;

  /** Creates a fitter for one wrapper's rows. */
  public VotingClassifierFitter(TrainingRows data) {
    this.data = data;
    labels = data.training().listLabels();
    groups =
        labels.stream().map(label -> data.training().selectLabel(label, ROWS_PER_LABEL)).toList();
  }

  /**
   * Fits k-NN, where k is the square root of the row count, capped at the smallest class's size.
   */
  public VotingClassifier fitNearestNeighbors() {
    var sizes = groups.stream().mapToInt(rows -> rows.episodes().size()).summaryStatistics();
    int neighborCount = Math.min(sizes.getMin(), (int) Math.sqrt((double) sizes.getSum()));
    return calibrate(
        new NearestNeighbors(
            groups.stream().map(Rows::computeInputs).toArray(double[][][]::new), neighborCount));
  }

  /**
   * Fits a random forest. The bagging is done here, because Smile's fails when a tree's out-of-bag
   * rows have only two classes.
   */
  public VotingClassifier fitForest() {
    Rows rows =
        new Rows(
            groups.stream().flatMap(group -> group.episodes().stream()).toList(),
            data.training().wrapper());
    DataFrame inputs = DataFrame.of(rows.computeInputs());
    int[] classes = rows.getClassIndices(labels);
    int[][] order = CART.order(inputs);
    List<Node> trees =
        Arrays.stream(new Random(data.seed()).longs(TREE_COUNT).toArray())
            .parallel()
            .mapToObj(seed -> fitTree(inputs, classes, order, seed))
            .toList();
    return calibrate(new RandomForest(inputs.ncols(), labels.size(), trees));
  }

  private Node fitTree(DataFrame inputs, int[] classes, int[][] order, long seed) {
    int[] bootstrapCounts = new int[classes.length];
    new Random(seed).ints(classes.length, 0, classes.length).forEach(row -> bootstrapCounts[row]++);
    // Smile picks features with a generator of the calling thread.
    MathEx.setSeed(seed);
    return new DecisionTree(
            inputs,
            classes,
            RESPONSE,
            labels.size(),
            SplitRule.GINI,
            MAX_DEPTH,
            Math.max(2, classes.length),
            MIN_LEAF_ROW_COUNT,
            (int) Math.sqrt(inputs.ncols()),
            bootstrapCounts,
            order)
        .root();
  }

  private VotingClassifier calibrate(Voters voters) {
    double[][] voteFractions = data.heldOut().map(voters::vote);
    int[] trueClasses = data.heldOut().getClassIndices(labels);
    VotingClassifier best = new VotingClassifier(labels, voters, PROBABILITY_FLOORS[1], 1);
    double minLoss = computeNegativeLogLikelihood(best, voteFractions, trueClasses);
    for (double floor : PROBABILITY_FLOORS) {
      for (int step = -10; step <= 20; step++) {
        var candidate = new VotingClassifier(labels, voters, floor, (float) Math.exp(step / 10.0));
        double loss = computeNegativeLogLikelihood(candidate, voteFractions, trueClasses);
        if (loss < minLoss) {
          minLoss = loss;
          best = candidate;
        }
      }
    }
    return best;
  }

  /**
   * The penalty prevents overconfidence when there are few rows and all are classified correctly.
   */
  private static double computeNegativeLogLikelihood(
      VotingClassifier classifier, double[][] voteFractions, int[] trueClasses) {
    double penalty =
        2 * Math.pow(Math.log(classifier.power()), 2)
            + Math.abs(Math.log(classifier.floor() / PROBABILITY_FLOORS[1]));
    return penalty
        - IntStream.range(0, trueClasses.length)
            .mapToDouble(i ->
                VotingClassifier.calibrate(
                    voteFractions[i], classifier.floor(), classifier.power())[trueClasses[i]])
            .map(Math::log)
            .sum();
  }
}
