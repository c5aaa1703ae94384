package dev.mien.impl.detection;

import dev.mien.Status;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Region;

/**
 * Everything measured on one face in one image.
 *
 * @param shape the landmarks and the pose
 * @param status {@code OK}, or why the face cannot be read
 * @param presenceMargin the logit that it is an upright human face, minus the model's threshold;
 *     infinite for a model without a face network
 * @param coverMargin the logit that it is too occluded to read, minus the model's threshold
 * @param actions the face network's output of that name; empty for a model without that network
 * @param appearance a network's vector; empty for a model without any
 * @param texture the face network's output of that name; empty for a model without that network
 */
public record Observation(
    FaceShape shape,
    Status status,
    double presenceMargin,
    double coverMargin,
    float[] actions,
    float[] appearance,
    float[] texture) {
  /** Returns the square around the landmarks. */
  public Region region() {
    return shape.region();
  }

  /** Returns whether it passes the model's threshold for an upright human face. */
  public boolean isConfident() {
    return presenceMargin >= 0;
  }

  /** Returns whether the face is too occluded to read. */
  public boolean isCovered() {
    return coverMargin > 0;
  }
}
