package dev.mien.training.internal.rows;

import dev.mien.Wrapper;

/**
 * The data splits on which a classifier is fitted.
 *
 * @param training the rows to learn from
 * @param calibration other episodes of the same faces, for calibrating probabilities
 * @param heldOut episodes of faces that are held out from the network and from the other splits
 * @param seed the random seed
 */
public record TrainingRows(Rows training, Rows calibration, Rows heldOut, long seed) {
  /**
   * Returns whether the rows are single photos, whose labels are less noisy than those of streams.
   */
  public boolean isStatic() {
    return training.wrapper().name().equals(Wrapper.STATIC.name());
  }
}
