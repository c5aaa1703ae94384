package dev.mien.impl.model;

import static dev.mien.impl.model.Checks.requireInRange;

import dev.mien.impl.math.Vectors;
import java.util.Arrays;
import java.util.List;

/**
 * Turns vote fractions into calibrated probabilities.
 *
 * @param labels the classes, in order
 * @param voters the classifiers that vote
 * @param floor added to every fraction, since a class with no vote is still possible
 * @param power what the fractions are then raised to: above 1 for more confidence
 */
public record VotingClassifier(List<String> labels, Voters voters, double floor, double power)
    implements SmileClassifier {
  /** Checks the calibration. */
  public VotingClassifier {
    labels = List.copyOf(labels);
    requireInRange("a voting classifier's floor", floor, Double.MIN_VALUE, 1);
    requireInRange("a voting classifier's power", power, Double.MIN_VALUE, 32);
  }

  /** Returns the probabilities for the vote {@code fractions}. */
  public static double[] calibrate(double[] fractions, double floor, double power) {
    double[] weights =
        Arrays.stream(fractions).map(fraction -> Math.pow(fraction + floor, power)).toArray();
    Vectors.normalize(weights);
    return weights;
  }

  @Override
  public int inputLength() {
    return voters.inputLength();
  }

  @Override
  public double[] predict(double[] input) {
    return calibrate(voters.vote(input), floor, power);
  }
}
