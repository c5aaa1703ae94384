package dev.mien.impl.pipeline;

import dev.mien.Face;
import dev.mien.impl.detection.Blendshapes;
import dev.mien.impl.detection.Observation;
import dev.mien.impl.model.GazeConfig;

/** Debounces whether one person is looking at the camera. */
final class GazeDetector {

  // The off delay is longer, so that a blink does not count as looking away.
  private static final double ON_DELAY_SECONDS = 0.15;
  private static final double OFF_DELAY_SECONDS = 0.45;

  private boolean looking;
  private double confirmedSeconds = Double.NEGATIVE_INFINITY;

  /** Returns whether a face's head and eyes together point at the camera. */
  static boolean isFacingCamera(Observation face, GazeConfig gaze) {
    Face.Pose head = face.shape().pose();
    return Math.abs(head.yaw() + Blendshapes.computeEyeYaw(face.actions(), gaze))
            <= gaze.maxYawDegrees()
        && Math.abs(head.pitch() + Blendshapes.computeEyePitch(face.actions(), gaze))
            <= gaze.maxPitchDegrees();
  }

  /** Takes one frame's {@code facingCamera}, and returns the debounced state. */
  boolean update(double timeSeconds, boolean facingCamera) {
    if (facingCamera == looking
        || timeSeconds - confirmedSeconds
            >= (facingCamera ? ON_DELAY_SECONDS : OFF_DELAY_SECONDS)) {
      looking = facingCamera;
      confirmedSeconds = timeSeconds;
    }
    return looking;
  }
}
