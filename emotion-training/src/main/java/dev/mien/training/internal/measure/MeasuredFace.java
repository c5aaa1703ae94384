package dev.mien.training.internal.measure;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.mien.training.data.Sample;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * The raw measurements of a labelled face, or its feature vectors after projection.
 *
 * @param sample the source sample
 * @param original the vector of the unmodified face
 * @param augmented the vector of its mirror image, after geometric and photometric augmentation
 * @param posture the nuisance variables: eyelid opening, then yaw and pitch in radians
 */
public record MeasuredFace(Sample sample, double[] original, double[] augmented, double[] posture) {

  /** Groups faces by label, in the order of the labels. */
  public static Map<String, List<MeasuredFace>> groupByLabel(List<MeasuredFace> faces) {
    return faces.stream().collect(groupingBy(MeasuredFace::label, TreeMap::new, toList()));
  }

  /** Returns whether the sample has no majority label. */
  public boolean isDisputed() {
    return sample.label().agreed().isEmpty();
  }

  /** Returns the majority label, or the original label if there is none. */
  public String label() {
    return sample.label().agreed().orElse(sample.label().original());
  }

  /** Returns a copy with {@code function} applied to both vectors. */
  public MeasuredFace map(UnaryOperator<double[]> function) {
    return new MeasuredFace(sample, function.apply(original), function.apply(augmented), posture);
  }
}
