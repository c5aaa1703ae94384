package dev.mien;

/** Whether a face was scored, and if not, the reason. */
public enum Status {
  /** The face was scored. */
  OK,
  /** No face is in view, or the main person is occluded. */
  NO_FACE,
  /** The face covers too few pixels. */
  TOO_SMALL,
  /** The face has too little light. */
  TOO_DARK,
  /** The face is out of focus or smeared by motion. */
  BLURRED,
  /** The head is turned too far sideways, up or down. */
  TURNED_AWAY,
  /** Much of the face lies outside the image. */
  OUT_OF_FRAME,
  /**
   * Too much of the face is occluded, as by a mask, a hand or a cup over the mouth. Glasses, beards
   * and head scarves do not count.
   */
  COVERED
}
