package dev.mien.stream;

import dev.mien.Action;
import dev.mien.EmotionScores;
import dev.mien.stream.HistoryEntry.ActionInterval;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A debounced Schmitt trigger on the strength of one action of one face. */
final class ActionTrigger {
  /**
   * The settings for one action, chosen with {@code mien benchmark signals}.
   *
   * @param onThreshold the strength at which the action may start
   * @param offThreshold the strength below which it may end
   * @param onDelay how long the strength must stay at or above {@code offThreshold}, after reaching
   *     {@code onThreshold}, before the action starts
   */
  record Config(Action action, double onThreshold, double offThreshold, Duration onDelay) {}

  static final List<Config> CONFIGS =
      List.of(
          new Config(Action.SMILE, 0.5, 0.3, Duration.ofMillis(300)),
          new Config(Action.BROW_LOWER, 0.4, 0.2, Duration.ofMillis(900)),
          new Config(Action.BROW_RAISE, 0.6, 0.4, Duration.ofMillis(300)));

  // How long the strength must stay below offThreshold, so that a syllable does not split a smile.
  private static final Duration OFF_DELAY = Duration.ofMillis(250);

  private final Config config;
  private boolean active;
  private @Nullable Duration onsetTime;
  private @Nullable Duration offsetTime;
  private Duration latestTime = Duration.ZERO;

  ActionTrigger(Config config) {
    this.config = config;
  }

  /** Takes the next frame that was read. */
  void update(EmotionScores frame) {
    latestTime = frame.time();
    double strength = frame.get(config.action);
    if (strength >= config.offThreshold) {
      offsetTime = null;
      if (onsetTime == null && strength >= config.onThreshold) {
        onsetTime = latestTime;
      }
      active |= onsetTime != null && hasElapsed(onsetTime, config.onDelay);
    } else if (active) {
      offsetTime = offsetTime == null ? latestTime : offsetTime;
      if (hasElapsed(offsetTime, OFF_DELAY)) {
        reset();
      }
    } else {
      reset();
    }
  }

  void reset() {
    active = false;
    onsetTime = null;
    offsetTime = null;
  }

  /** Returns the action in progress, up to the latest frame or the first one that lacked it. */
  Optional<ActionInterval> getActiveInterval() {
    return active && onsetTime != null
        ? Optional.of(
            new ActionInterval(
                config.action, onsetTime, offsetTime == null ? latestTime : offsetTime))
        : Optional.empty();
  }

  private boolean hasElapsed(Duration since, Duration delay) {
    return latestTime.minus(since).compareTo(delay) >= 0;
  }
}
