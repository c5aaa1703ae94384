package dev.mien.impl.model;

import static dev.mien.impl.model.Checks.requireInRange;

import dev.mien.Status;

/**
 * The thresholds past which a face gets a {@link Status} and no scores. {@code mien benchmark
 * faces} and {@code streams} measure their effect.
 *
 * @param maxOutsideFraction of the brow, eye, nose and lip landmarks, the most that may lie outside
 *     the image
 * @param minBrightness of the face's mean, from 0 to 255
 * @param maxYawDegrees to either side
 * @param maxPitchDegrees up or down
 * @param minSharpness of the ratio of fine to coarse contrast in the network's input
 */
public record QualityConfig(
    double maxOutsideFraction,
    double minBrightness,
    double maxYawDegrees,
    double maxPitchDegrees,
    double minSharpness) {
  /** Checks each range. */
  public QualityConfig {
    requireInRange("face.quality.max.outside", maxOutsideFraction, 0, 1);
    requireInRange("face.quality.min.brightness", minBrightness, 0, 255);
    requireInRange("face.quality.max.yaw", maxYawDegrees, 0, 180);
    requireInRange("face.quality.max.pitch", maxPitchDegrees, 0, 180);
    requireInRange("face.quality.min.sharpness", minSharpness, 0, 1);
  }
}
