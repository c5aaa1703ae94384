package dev.mien.impl.pipeline;

import dev.mien.spi.FaceShape;

/**
 * Detects talking by counting reversals of the gap between the lips. A smile or a yawn opens and
 * closes them once, so it takes a third movement.
 */
final class TalkingDetector {
  // In face sizes: less than a syllable moves the lips, and more than the landmarks jitter.
  private static final double MIN_AMPLITUDE = 0.022;
  private static final double SMOOTHING_SECONDS = 0.035;
  private static final double MAX_PAUSE_SECONDS = 1;
  private static final int MIN_MOVEMENTS = 3;
  // Frames this far apart miss most syllables, so one quick reversal has to be enough.
  private static final double SLOW_FRAME_SECONDS = 0.15;
  private static final double MAX_SYLLABLE_SECONDS = 0.45;

  private double previousSeconds = Double.NEGATIVE_INFINITY;
  private double reversalSeconds = Double.NEGATIVE_INFINITY;
  private double movementSeconds = Double.NEGATIVE_INFINITY;
  private double gap;
  private double minGap;
  private double maxGap;
  private boolean isOpening;
  private int movementCount;

  /** Returns the gap between a face's lips, in face sizes. */
  static double measureLipGap(FaceShape face) {
    double sum = 0;
    for (int upper = 61, lower = 67; upper <= 63; upper++, lower--) {
      double dx = face.x(upper) - face.x(lower);
      double dy = face.y(upper) - face.y(lower);
      sum += Math.sqrt(dx * dx + dy * dy);
    }
    return sum / 3 / face.region().size();
  }

  /** Takes a frame's {@link #measureLipGap}, and returns whether the person is talking. */
  boolean update(double seconds, double lipGap) {
    double elapsedSeconds = seconds - previousSeconds;
    previousSeconds = seconds;
    gap += -Math.expm1(-elapsedSeconds / SMOOTHING_SECONDS) * (lipGap - gap);
    boolean isRestart = elapsedSeconds > MAX_PAUSE_SECONDS;
    minGap = isRestart ? gap : Math.min(minGap, gap);
    maxGap = isRestart ? gap : Math.max(maxGap, gap);
    if (seconds - reversalSeconds > MAX_PAUSE_SECONDS) {
      movementCount = 0;
    }
    if (maxGap - minGap >= MIN_AMPLITUDE) {
      boolean opens = gap == maxGap;
      if (movementCount == 0 || opens != isOpening) {
        boolean isSyllable =
            movementCount > 0
                && elapsedSeconds >= SLOW_FRAME_SECONDS
                && seconds - movementSeconds <= MAX_SYLLABLE_SECONDS;
        movementCount = isSyllable ? MIN_MOVEMENTS : Math.min(MIN_MOVEMENTS, movementCount + 1);
        reversalSeconds = seconds;
      }
      movementSeconds = seconds;
      isOpening = opens;
      // The next movement is measured from this extreme.
      minGap = gap;
      maxGap = gap;
    }
    return movementCount >= MIN_MOVEMENTS;
  }
}
