package dev.mien.impl.model;

import static dev.mien.impl.model.Checks.requireInRange;

import dev.mien.Action;

/**
 * What counts as looking at the camera. {@code mien benchmark signals} measures it.
 *
 * @param maxYawDegrees of head and eyes together, to either side
 * @param maxPitchDegrees of head and eyes together, up or down
 * @param eyeUnitDegrees the eye rotation that a gaze blendshape of 1 stands for
 * @param levelEyePitch the upward minus the downward blendshape of eyes that look straight ahead
 * @param maxEyesClosed the strength of {@link Action#EYES_CLOSED} from which nobody is looking
 */
public record GazeConfig(
    double maxYawDegrees,
    double maxPitchDegrees,
    double eyeUnitDegrees,
    double levelEyePitch,
    double maxEyesClosed) {
  /** Checks each range. */
  public GazeConfig {
    requireInRange("face.gaze.max.yaw", maxYawDegrees, 0, 180);
    requireInRange("face.gaze.max.pitch", maxPitchDegrees, 0, 180);
    requireInRange("face.gaze.eye.unit", eyeUnitDegrees, 0, 180);
    requireInRange("face.gaze.level.pitch", levelEyePitch, -1, 1);
    requireInRange("face.gaze.max.eyes.closed", maxEyesClosed, 0, 1);
  }
}
