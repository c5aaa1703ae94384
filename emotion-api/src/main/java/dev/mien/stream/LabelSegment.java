package dev.mien.stream;

import static dev.mien.internal.JsonObject.toSeconds;

import dev.mien.EmotionScores;
import java.time.Duration;

/**
 * Consecutive frames with one label, in which looking and talking do not change. A history of
 * segments takes far less memory than one of frames.
 */
final class LabelSegment implements HistoryEntry {
  private static final Duration MAX_DURATION = Duration.ofMillis(500);

  final String label;
  final boolean looking;
  final boolean talking;
  final boolean followsBlink;
  final Duration start;
  double meanValence;
  Mood.Moment highest;
  Mood.Moment lowest;
  private Duration end;
  private double latestValence;

  LabelSegment(EmotionScores first, boolean followsBlink) {
    label = first.label().orElseThrow();
    looking = first.isLookingAtCamera();
    talking = first.isTalking();
    this.followsBlink = followsBlink;
    start = first.time();
    end = start;
    latestValence = first.valence();
    meanValence = latestValence;
    highest = new Mood.Moment(start, latestValence);
    lowest = highest;
  }

  @Override
  public Duration end() {
    return end;
  }

  /** Counts the latest frame as lasting until {@code time}. */
  void extendTo(Duration time) {
    if (time.compareTo(end) > 0) {
      double weight = toSeconds(time.minus(end)) / toSeconds(time.minus(start));
      meanValence += weight * (latestValence - meanValence);
      end = time;
    }
  }

  /** Appends the frame at {@link #end}. Returns false if it must start another segment. */
  boolean tryAppend(EmotionScores frame) {
    if (end.minus(start).compareTo(MAX_DURATION) >= 0
        || !label.equals(frame.label().orElseThrow())
        || looking != frame.isLookingAtCamera()
        || talking != frame.isTalking()) {
      return false;
    }
    latestValence = frame.valence();
    if (latestValence > highest.valence()) {
      highest = new Mood.Moment(end, latestValence);
    } else if (latestValence < lowest.valence()) {
      lowest = new Mood.Moment(end, latestValence);
    }
    return true;
  }
}
