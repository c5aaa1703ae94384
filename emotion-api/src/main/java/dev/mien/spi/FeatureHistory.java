package dev.mien.spi;

/** One person's recent feature vectors. Each method returns an array that the caller may change. */
public interface FeatureHistory {
  /** Steps in a second of frame time, whatever the frame rate. */
  int STEPS_PER_SECOND = 8;

  /** How many steps are kept, including the current one. */
  int STEPS = 16;

  /**
   * Returns {@code U(t − steps)}. The person's first frame is used for any earlier time.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= steps < STEPS}
   */
  double[] stepsAgo(int steps);

  /** Returns {@code N}, the person's resting face; at first, the average neutral face. */
  double[] resting();

  /** Returns the weight of this person's own frames in {@code N}, from 0 for a new person to 1. */
  double familiarity();
}
