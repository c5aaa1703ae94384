package dev.mien.impl.pipeline;

import dev.mien.Face;
import dev.mien.Gesture;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/**
 * Detects nods and shakes in one person's head pose, by counting swings of pitch and of yaw.
 *
 * <p>A swing is a movement in one direction that exceeds a threshold, as in rainflow counting. A
 * gesture is three alternating swings in a short time, so a turn of the head, and a glance aside
 * and back, are none. One quick dip of the head is also a nod. After a gesture, its axis must come
 * to rest before it reports another.
 *
 * <p>{@code mien benchmark signals} measures the effect of the constants.
 */
public final class GestureDetector {
  /**
   * A sequence of swings.
   *
   * @param swingCount the number of alternating swings
   * @param minSwingDegrees the minimum size of each
   * @param minSwingFraction the same as a fraction of the angle's range in the window, so that an
   *     overshoot after a large movement does not count
   * @param maxSeconds the time within which all of them must occur
   * @param mustEndRising whether the angle must increase in the last swing
   */
  private record SwingPattern(
      int swingCount,
      double minSwingDegrees,
      double minSwingFraction,
      double maxSeconds,
      boolean mustEndRising) {}

  private record Sample(double timeSeconds, double yaw, double pitch) {
    double getAngle(Gesture gesture) {
      return gesture == Gesture.NOD ? pitch : yaw;
    }

    double getCrossAngle(Gesture gesture) {
      return gesture == Gesture.NOD ? yaw : pitch;
    }
  }

  private static final double WINDOW_SECONDS = 1.5;
  private static final SwingPattern SHAKE = new SwingPattern(3, 7, 0.25, WINDOW_SECONDS, false);
  private static final SwingPattern NOD = new SwingPattern(3, 5, 0.25, WINDOW_SECONDS, false);
  private static final SwingPattern SINGLE_NOD = new SwingPattern(2, 8, 0.75, 0.51, true);
  // The range of a gesture's own angle over that of the other. Diagonal movement is ambiguous.
  private static final double MIN_AXIS_RATIO = 2;
  // How long an angle must stay within one swing for its gesture to be over.
  private static final double REST_SECONDS = 0.7;
  // Allows one unread frame at 8 frames a second. Swings cannot be counted across a longer gap.
  private static final double MAX_FRAME_GAP_SECONDS = 0.3;
  // The time constant of the low-pass filter on the pose.
  private static final double SMOOTHING_SECONDS = 0.03;
  // Bounds the window even if the frames' time does not advance.
  private static final double MIN_SAMPLE_INTERVAL_SECONDS = 0.01;

  private final Deque<Sample> window = new ArrayDeque<>();
  private final Axis pitchAxis = new Axis(Gesture.NOD, NOD, SINGLE_NOD);
  private final Axis yawAxis = new Axis(Gesture.SHAKE, SHAKE);

  /** Takes the pose in the next frame that was read, and returns the gesture that it completes. */
  public Optional<Gesture> update(double timeSeconds, Face.Pose pose) {
    double elapsedSeconds =
        window.isEmpty() ? Double.POSITIVE_INFINITY : timeSeconds - window.getLast().timeSeconds;
    if (elapsedSeconds < MIN_SAMPLE_INTERVAL_SECONDS) {
      return Optional.empty();
    }
    if (elapsedSeconds > MAX_FRAME_GAP_SECONDS) {
      window.clear();
      window.add(new Sample(timeSeconds, pose.yaw(), pose.pitch()));
      return Optional.empty();
    }
    Sample previous = window.getLast();
    double gain = -Math.expm1(-elapsedSeconds / SMOOTHING_SECONDS);
    window.addLast(
        new Sample(
            timeSeconds,
            previous.yaw + gain * (pose.yaw() - previous.yaw),
            previous.pitch + gain * (pose.pitch() - previous.pitch)));
    while (timeSeconds - window.getFirst().timeSeconds > WINDOW_SECONDS) {
      window.removeFirst();
    }
    return pitchAxis.update(timeSeconds).or(() -> yawAxis.update(timeSeconds));
  }

  /** The state of one gesture's angle. */
  private final class Axis {
    private final Gesture gesture;
    private final SwingPattern[] patterns;
    private boolean inProgress;
    // Samples before this time belong to a gesture that was already reported.
    private double validFromSeconds = Double.NEGATIVE_INFINITY;

    Axis(Gesture gesture, SwingPattern... patterns) {
      this.gesture = gesture;
      this.patterns = patterns;
    }

    Optional<Gesture> update(double nowSeconds) {
      if (inProgress) {
        validFromSeconds = nowSeconds - REST_SECONDS;
        // A window that a gap has just cleared is too short to show rest.
        inProgress =
            window.getFirst().timeSeconds > validFromSeconds
                || computeRange() >= patterns[0].minSwingDegrees;
        return Optional.empty();
      }
      double range = computeRange();
      for (SwingPattern pattern : patterns) {
        inProgress |= endsWith(pattern, range, nowSeconds);
      }
      return inProgress ? Optional.of(gesture) : Optional.empty();
    }

    private double computeRange() {
      var range = new Range();
      for (Sample sample : window) {
        if (sample.timeSeconds >= validFromSeconds) {
          range.include(sample.getAngle(gesture));
        }
      }
      return range.getWidth();
    }

    /** Scans from the latest sample backward, and so finds the shortest match. */
    private boolean endsWith(SwingPattern pattern, double windowRange, double nowSeconds) {
      double threshold = Math.max(pattern.minSwingDegrees, pattern.minSwingFraction * windowRange);
      double startSeconds = Math.max(validFromSeconds, nowSeconds - pattern.maxSeconds);
      var range = new Range();
      var crossRange = new Range();
      var sinceLastSwing = new Range();
      int swingCount = 0;
      boolean lastRising = false;
      for (Sample sample : window.reversed()) {
        if (sample.timeSeconds < startSeconds) {
          break;
        }
        double angle = sample.getAngle(gesture);
        range.include(angle);
        crossRange.include(sample.getCrossAngle(gesture));
        sinceLastSwing.include(angle);
        boolean rising = sinceLastSwing.max - angle >= threshold;
        if (rising || angle - sinceLastSwing.min >= threshold) {
          if (swingCount == 0 && pattern.mustEndRising && !rising) {
            return false;
          }
          swingCount += swingCount == 0 || rising != lastRising ? 1 : 0;
          if (swingCount == pattern.swingCount) {
            return range.getWidth() >= MIN_AXIS_RATIO * crossRange.getWidth();
          }
          lastRising = rising;
          sinceLastSwing = new Range();
          sinceLastSwing.include(angle);
        }
      }
      return false;
    }
  }

  private static final class Range {
    double min = Double.POSITIVE_INFINITY;
    double max = Double.NEGATIVE_INFINITY;

    void include(double value) {
      min = Math.min(min, value);
      max = Math.max(max, value);
    }

    double getWidth() {
      return max - min;
    }
  }
}
