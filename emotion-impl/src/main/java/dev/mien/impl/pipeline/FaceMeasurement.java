package dev.mien.impl.pipeline;

import dev.mien.impl.detection.Blendshapes;

/**
 * What scoring needs of one readable face.
 *
 * @param features the vector {@code U}
 * @param actionLevels as {@link Blendshapes#computeLevels} returns them
 * @param gazePitchDegrees the upward angle of head and eyes together
 */
public record FaceMeasurement(double[] features, double[] actionLevels, double gazePitchDegrees) {
  /** Returns the measurement of a face of which only the features are known. */
  public static FaceMeasurement ofFeatures(double[] features) {
    return new FaceMeasurement(features, new double[0], 0);
  }
}
