package dev.mien.impl.tracking;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Tests whether a track still shows the same person. As in DeepSORT, a descriptor is compared with
 * the nearest in a gallery of earlier ones; a change is confirmed only if the mismatch lasts.
 *
 * <p>A mismatch that starts abruptly, on a head that was steady, needs a smaller distance than one
 * that builds up as a head turns. Descriptors enter the gallery late, or the steps of a dissolve
 * would each match the one before.
 */
final class AppearanceVerifier {
  /**
   * The parameters. {@code mien benchmark vlogs} and {@code streams} set them. Raising a distance
   * or {@code confirmationSeconds} splits fewer people, and misses more changes of person.
   *
   * @param gradualDistance the threshold for a mismatch that builds up
   * @param distancePerDegree what a distance is reduced by for each degree that the head has turned
   * @param minAbruptDistance the threshold for an abrupt one, on a head that does not move at all
   * @param maxAbruptDistance the same on a head that moves
   * @param variationFactor between those two, the threshold in multiples of the head's own
   *     variation
   * @param confirmationSeconds how long a mismatch must last
   * @param checkIntervalSeconds the shortest time between two comparisons
   * @param sampleIntervalSeconds the shortest time between two descriptors in the gallery
   * @param galleryDelaySeconds how long a descriptor waits to enter the gallery
   * @param gallerySize the most descriptors in the gallery
   */
  record Config(
      double gradualDistance,
      double distancePerDegree,
      double minAbruptDistance,
      double maxAbruptDistance,
      double variationFactor,
      double confirmationSeconds,
      double checkIntervalSeconds,
      double sampleIntervalSeconds,
      double galleryDelaySeconds,
      int gallerySize) {
    static final Config DEFAULT = new Config(0.24, 0.005, 0.068, 0.16, 15, 0.95, 0.12, 0.24, 1, 32);
  }

  /** The result of the test so far. */
  enum Verdict {
    SAME,
    SUSPECT,
    CHANGED
  }

  private record Sample(double seconds, AppearanceDescriptor descriptor) {}

  // A track's first fit is often off, so nothing counts as a mismatch this early.
  private static final double WARM_UP_SECONDS = 0.4;
  // Between frames this far apart every change is abrupt, however steady the head has been.
  private static final double SLOW_FRAME_SECONDS = 0.3;
  // Only appearance confirms a face that jumped, so the threshold is scaled down.
  private static final double JUMP_TOLERANCE = 0.5;
  private static final double POSE_JITTER_DEGREES = 12;
  // Skin and hair reflect infrared differently, which changes the gradients too.
  private static final double INFRARED_DISTANCE = 0.17;
  private static final double VARIATION_MEMORY_SECONDS = 3;
  private static final double VARIATION_PRIOR_SECONDS = 0.05;
  // One frame of a slow caller is no lasting evidence, whatever its duration.
  private static final double MAX_STEP_SECONDS = 0.5;

  private final Config config = Config.DEFAULT;
  private final Deque<AppearanceDescriptor> gallery = new ArrayDeque<>();
  private final Deque<Sample> pendingSamples = new ArrayDeque<>();
  private final double startSeconds;
  private Sample lastChecked;
  private Sample lastSampled;
  private double variation;
  private double variationSeconds = VARIATION_PRIOR_SECONDS;
  private double threshold;

  private double mismatchSeconds;

  AppearanceVerifier(AppearanceDescriptor first, double seconds) {
    gallery.add(first);
    startSeconds = seconds;
    lastChecked = new Sample(seconds, first);
    lastSampled = lastChecked;
    variation = config.maxAbruptDistance() / config.variationFactor();
  }

  /** Returns whether a descriptor is worth computing at {@code seconds}. */
  boolean isCheckDue(double seconds) {
    return seconds - lastChecked.seconds() >= config.checkIntervalSeconds();
  }

  /**
   * Returns the distance to the nearest earlier descriptor, in multiples of a moving head's
   * threshold.
   */
  double getRelativeDistance(AppearanceDescriptor descriptor) {
    double distance = findMinDistance(descriptor);
    for (Sample sample : pendingSamples) {
      distance = Math.min(distance, getDistance(sample.descriptor(), descriptor));
    }
    return distance / config.maxAbruptDistance();
  }

  /**
   * Returns whether a descriptor is within the threshold for an abrupt change between two frames.
   */
  boolean matches(AppearanceDescriptor descriptor, double intervalSeconds) {
    return getRelativeDistance(descriptor) * config.maxAbruptDistance()
        <= getAbruptThreshold(intervalSeconds, JUMP_TOLERANCE);
  }

  /** Tests the descriptor of a frame at {@code seconds}. */
  Verdict check(AppearanceDescriptor descriptor, double seconds) {
    double stepSeconds = Math.min(seconds - lastChecked.seconds(), MAX_STEP_SECONDS);
    if (mismatchSeconds == 0) {
      admitPendingSamples(seconds);
      double abruptThreshold = getAbruptThreshold(stepSeconds, 1);
      threshold =
          getDistance(lastChecked.descriptor(), descriptor) > abruptThreshold
              ? abruptThreshold
              : config.gradualDistance();
    }
    lastChecked = new Sample(seconds, descriptor);
    boolean isMismatch =
        seconds - startSeconds > WARM_UP_SECONDS && findMinDistance(descriptor) > threshold;
    mismatchSeconds =
        isMismatch ? mismatchSeconds + stepSeconds : Math.max(0, mismatchSeconds - 2 * stepSeconds);
    if (mismatchSeconds > 0) {
      return mismatchSeconds >= config.confirmationSeconds() ? Verdict.CHANGED : Verdict.SUSPECT;
    }
    if (seconds - lastSampled.seconds() >= config.sampleIntervalSeconds()) {
      double weightSeconds = Math.min(seconds - lastSampled.seconds(), MAX_STEP_SECONDS);
      variationSeconds = Math.min(variationSeconds + weightSeconds, VARIATION_MEMORY_SECONDS);
      variation +=
          weightSeconds
              / variationSeconds
              * (descriptor.distanceTo(lastSampled.descriptor()) - variation);
      lastSampled = lastChecked;
      pendingSamples.add(lastSampled);
    }
    return Verdict.SAME;
  }

  /** Forgets the mismatch, once another track has taken over the face that caused it. */
  void clearMismatch() {
    mismatchSeconds = 0;
  }

  private double getAbruptThreshold(double stepSeconds, double tolerance) {
    return stepSeconds >= SLOW_FRAME_SECONDS
        ? config.maxAbruptDistance()
        : Math.clamp(
            tolerance * config.variationFactor() * variation,
            tolerance * config.minAbruptDistance(),
            config.maxAbruptDistance());
  }

  private void admitPendingSamples(double seconds) {
    // A new track has nothing else to compare with.
    boolean isNew = seconds - startSeconds <= 1.5 * config.galleryDelaySeconds();
    while (!pendingSamples.isEmpty()
        && (isNew
            || seconds - pendingSamples.getFirst().seconds() >= config.galleryDelaySeconds())) {
      gallery.add(pendingSamples.removeFirst().descriptor());
      if (gallery.size() > config.gallerySize()) {
        gallery.removeFirst();
      }
    }
  }

  private double findMinDistance(AppearanceDescriptor descriptor) {
    double distance = Double.POSITIVE_INFINITY;
    for (AppearanceDescriptor stored : gallery) {
      distance = Math.min(distance, getDistance(stored, descriptor));
    }
    return distance;
  }

  /** Returns the distance between two descriptors that neither a turn nor infrared explains. */
  private double getDistance(AppearanceDescriptor first, AppearanceDescriptor second) {
    double turnDegrees = Math.max(0, first.getTurnDegrees(second) - POSE_JITTER_DEGREES);
    return first.distanceTo(second)
        - config.distancePerDegree() * turnDegrees
        - (first.hasColor() == second.hasColor() ? 0 : INFRARED_DISTANCE);
  }
}
