package dev.mien;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * A face's position and pose, in pixels of the upright frame. Immutable.
 *
 * @param id constant while a stream tracks this face, and never reused by the same recognizer until
 *     it is reset; in a photo, the rank by size, from 1. Ids come from tracking: someone who leaves
 *     and returns gets a new one.
 * @param box the face from brows to chin, clipped to the frame
 * @param landmarks the standard 68 points: jaw 0–16, brows 17–26, nose 27–35, eyes 36–47 and lips
 *     48–67. Some may lie outside the frame.
 * @param pose the head's rotation
 */
public record Face(long id, Box box, List<Point> landmarks, Pose pose) {
  /** Copies the landmarks. */
  public Face {
    requireNonNull(box, "box");
    requireNonNull(pose, "pose");
    landmarks = List.copyOf(landmarks);
  }

  /**
   * An axis-aligned rectangle.
   *
   * @param x the left edge
   * @param y the top edge
   * @param width the width
   * @param height the height
   */
  public record Box(int x, int y, int width, int height) {}

  /**
   * A position, from the top left corner of the frame.
   *
   * @param x to the right
   * @param y downward
   */
  public record Point(double x, double y) {}

  /**
   * A head's rotation in degrees; all zero for an upright face that looks at the camera.
   *
   * @param yaw positive toward the right of the image
   * @param pitch positive upward; 0 when the line from chin to forehead is parallel to the image
   *     plane
   * @param roll positive clockwise in the image
   */
  public record Pose(double yaw, double pitch, double roll) {}
}
