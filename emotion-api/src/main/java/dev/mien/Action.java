package dev.mien;

import java.util.Locale;

/**
 * A facial movement, whose strength {@link EmotionScores#get(Action)} returns. Each names the
 * nearest action unit (AU) of the Facial Action Coding System, but is not a FACS code: the training
 * labels are MediaPipe's blendshapes, not annotations by trained coders.
 *
 * <p>Actions are outputs of the face network. With a model without it, such as one trained on
 * another finder's geometry alone, they are all 0.
 */
public enum Action {
  /** The corners of the lips are pulled up. Nearest to AU 12. */
  SMILE,
  /** The brows are drawn down, as in a frown. Nearest to AU 4. */
  BROW_LOWER,
  /** The brows are raised. Nearest to AU 1 and 2. */
  BROW_RAISE,
  /** The upper lids are raised. Nearest to AU 5. */
  EYES_WIDE,
  /** The lids are lowered or shut. Nearest to AU 43, and to AU 45 when it is brief. */
  EYES_CLOSED,
  /** The jaw is lowered. Nearest to AU 26. */
  JAW_DROP,
  /** The lids are tightened, as in a squint or a broad smile. Nearest to AU 7. */
  EYES_NARROW,
  /** The upper lip is drawn up from the teeth, as in disgust or a broad smile. Nearest to AU 10. */
  UPPER_LIP_RAISE;

  /** Returns the name in lower case, as JSON and the command line use it. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
