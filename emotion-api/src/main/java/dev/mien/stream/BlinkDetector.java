package dev.mien.stream;

import dev.mien.Action;
import dev.mien.EmotionScores;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Detects blinks in one person's frames: eyes that were open, shut briefly, and are open again. */
final class BlinkDetector {
  // Hysteresis: a strength that hovers at one threshold is not counted repeatedly.
  private static final double CLOSED_THRESHOLD = 0.5;
  private static final double OPEN_THRESHOLD = 0.3;
  private static final Duration MAX_DURATION = Duration.ofMillis(500);

  private boolean wasOpen;
  private @Nullable Duration closedSince;
  private boolean exceededMaxDuration;

  /** Returns whether a blink ends with {@code frame}, the next one that was read. */
  boolean update(EmotionScores frame) {
    double closed = frame.get(Action.EYES_CLOSED);
    if (closed < OPEN_THRESHOLD) {
      boolean blinked = wasOpen && closedSince != null && !exceededMaxDuration;
      wasOpen = true;
      closedSince = null;
      return blinked;
    }
    if (closedSince == null && closed >= CLOSED_THRESHOLD) {
      closedSince = frame.time();
    }
    exceededMaxDuration =
        closedSince != null && frame.time().minus(closedSince).compareTo(MAX_DURATION) > 0;
    return false;
  }
}
