package dev.mien.training.internal.measure;

import dev.mien.impl.math.Columns;
import dev.mien.impl.math.Vectors;
import dev.mien.impl.model.Projection;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The measurements of one face in a clip, at up to eight steps per second.
 *
 * @param label the clip's label
 * @param restLabel the label of a face at rest
 * @param timesSeconds the timestamp of each step
 * @param steps the raw measurements of each step, or its feature vector after {@link #project}
 * @param restIndex the step that is closest to rest; empty if the expression is constant
 * @param apexIndex the step with the strongest expression
 * @param restingFaces the mean of each of the same person's other rest clips, if any
 */
public record MeasuredClip(
    String label,
    String restLabel,
    double[] timesSeconds,
    double[][] steps,
    OptionalInt restIndex,
    int apexIndex,
    List<double[]> restingFaces) {
  // Intensity is 0 at rest and 1 at the apex. Steps between these thresholds are not trained on.
  private static final double MAX_REST_INTENSITY = 0.2;
  private static final double MIN_EXPRESSION_INTENSITY = 0.6;

  /** Returns a copy with {@code restingFaces}, the means of the person's other rest clips. */
  public MeasuredClip withRestingFaces(List<double[]> restingFaces) {
    return new MeasuredClip(
        label, restLabel, timesSeconds, steps, restIndex, apexIndex, restingFaces);
  }

  /** Returns a copy with {@code projection} applied to its steps and resting faces. */
  public MeasuredClip project(Projection projection) {
    return new MeasuredClip(
        label,
        restLabel,
        timesSeconds,
        Arrays.stream(steps).map(projection::apply).toArray(double[][]::new),
        restIndex,
        apexIndex,
        restingFaces.stream().map(projection::apply).toList());
  }

  /** Returns the mean of its steps. */
  public double[] computeMean() {
    return Columns.mean(steps);
  }

  /** Returns the mean of the person's other rest clips, if there are any. */
  public Optional<double[]> computeRestingFace() {
    return restingFaces.isEmpty()
        ? Optional.empty()
        : Optional.of(Columns.mean(restingFaces.toArray(double[][]::new)));
  }

  /** Returns the indices of the late onset and apex steps, or of all steps if there is no rest. */
  public int[] findExpressionSteps() {
    double[] intensities = computeIntensities();
    return IntStream.range(0, steps.length)
        .filter(step -> intensities[step] >= MIN_EXPRESSION_INTENSITY)
        .toArray();
  }

  /** Returns the indices of the steps at rest, before the onset or after the offset. */
  public int[] findRestSteps() {
    double[] intensities = computeIntensities();
    return IntStream.range(0, steps.length)
        .filter(step -> intensities[step] <= MAX_REST_INTENSITY)
        .toArray();
  }

  /** Returns each step's projection onto the axis from rest (0) to apex (1). */
  private double[] computeIntensities() {
    double[] intensities = new double[steps.length];
    Arrays.fill(intensities, 1);
    Optional<double[]> restingFace = computeRestingFace();
    if (restingFace.isPresent() && !label.equals(restLabel)) {
      // No step of an acted sentence is reliably at rest, and articulation dominates any single
      // step. The axis therefore runs from the person's resting face to the clip's mean.
      double[] projections = projectOntoAxis(restingFace.get(), computeMean());
      double maxProjection = Vectors.max(projections);
      Arrays.setAll(intensities, step -> maxProjection > 0 ? projections[step] / maxProjection : 1);
    } else if (restIndex.isPresent()) {
      double[] projections = projectOntoAxis(steps[restIndex.getAsInt()], steps[apexIndex]);
      Arrays.setAll(
          intensities,
          step -> projections[apexIndex] > 0 ? projections[step] / projections[apexIndex] : 1);
      intensities[restIndex.getAsInt()] = 0;
    }
    return intensities;
  }

  private double[] projectOntoAxis(double[] origin, double[] target) {
    double[] axis = Vectors.subtract(target, origin);
    return Arrays.stream(steps)
        .mapToDouble(step -> Vectors.dot(Vectors.subtract(step, origin), axis))
        .toArray();
  }
}
