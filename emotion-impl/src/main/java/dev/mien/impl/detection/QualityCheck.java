package dev.mien.impl.detection;

import dev.mien.Face;
import dev.mien.Status;
import dev.mien.impl.model.QualityConfig;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;

/** Decides whether a face can be read. */
final class QualityCheck {
  private static final int FIRST_INNER_LANDMARK = 17;

  private QualityCheck() {}

  /** Returns {@code OK}, or the problem that a visitor should correct first. */
  static Status getStatus(
      QualityConfig config,
      Pixels image,
      FaceShape shape,
      double brightness,
      double sharpness,
      boolean covered) {
    Face.Pose pose = shape.pose();
    if (computeOutsideFraction(image, shape) > config.maxOutsideFraction()) {
      return Status.OUT_OF_FRAME;
    } else if (shape.region().size() < FaceSearch.MIN_READABLE_PIXELS) {
      return Status.TOO_SMALL;
    } else if (brightness < config.minBrightness()) {
      return Status.TOO_DARK;
    } else if (Math.abs(pose.yaw()) > config.maxYawDegrees()
        || Math.abs(pose.pitch()) > config.maxPitchDegrees()) {
      return Status.TURNED_AWAY;
    } else if (sharpness < config.minSharpness()) {
      return Status.BLURRED;
    }
    return covered ? Status.COVERED : Status.OK;
  }

  /** Returns the fraction of the brow, eye, nose and lip landmarks that lie outside the image. */
  private static double computeOutsideFraction(Pixels image, FaceShape shape) {
    int outsideCount = 0;
    for (int point = FIRST_INNER_LANDMARK; point < FaceShape.POINTS; point++) {
      float x = shape.x(point);
      float y = shape.y(point);
      if (x < 0 || y < 0 || x > image.width() || y > image.height()) {
        outsideCount++;
      }
    }
    return (double) outsideCount / (FaceShape.POINTS - FIRST_INNER_LANDMARK);
  }
}
