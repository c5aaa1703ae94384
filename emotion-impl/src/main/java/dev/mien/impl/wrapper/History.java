package dev.mien.impl.wrapper;

import dev.mien.impl.math.Vectors;
import dev.mien.spi.FeatureHistory;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Objects;

/** The last two seconds of one person's feature vectors, interpolated at steps of frame time. */
public final class History implements FeatureHistory {
  private static final double SPAN_SECONDS = (double) STEPS / STEPS_PER_SECOND;
  // Bounds the memory at any frame rate.
  private static final double MIN_ENTRY_INTERVAL_SECONDS = 1.0 / 64;

  private record Entry(double timeSeconds, double[] features) {}

  private final Deque<Entry> newestFirst = new ArrayDeque<>();
  private double lastRetainedSeconds = Double.NEGATIVE_INFINITY;
  private double[] resting;
  private double familiarity;

  /** Creates an empty history for a stranger. */
  public History(double[] averageNeutral) {
    this.resting = averageNeutral;
  }

  /** Returns the history of a photo, which is all that is known of its person. */
  public static History ofPhoto(double[] features, double[] averageNeutral) {
    History history = new History(averageNeutral);
    history.add(0, features);
    return history;
  }

  /** Appends the current vector. {@code timeSeconds} must never decrease. */
  public void add(double timeSeconds, double[] features) {
    if (newestFirst.size() > 1
        && newestFirst.getFirst().timeSeconds - lastRetainedSeconds < MIN_ENTRY_INTERVAL_SECONDS) {
      newestFirst.removeFirst();
    } else if (!newestFirst.isEmpty()) {
      lastRetainedSeconds = newestFirst.getFirst().timeSeconds;
    }
    newestFirst.addFirst(new Entry(timeSeconds, features));
    while (newestFirst.getLast().timeSeconds < timeSeconds - SPAN_SECONDS) {
      newestFirst.removeLast();
    }
  }

  /** Replaces the baseline. */
  public void setBaseline(double[] resting, double familiarity) {
    this.resting = resting;
    this.familiarity = familiarity;
  }

  @Override
  public double[] stepsAgo(int steps) {
    Iterator<Entry> entries = newestFirst.iterator();
    Entry later = entries.next();
    double timeSeconds =
        later.timeSeconds - (double) Objects.checkIndex(steps, STEPS) / STEPS_PER_SECOND;
    while (later.timeSeconds > timeSeconds && entries.hasNext()) {
      Entry earlier = entries.next();
      if (earlier.timeSeconds < timeSeconds) {
        return Vectors.interpolate(
            earlier.features,
            later.features,
            (timeSeconds - earlier.timeSeconds) / (later.timeSeconds - earlier.timeSeconds));
      }
      later = earlier;
    }
    return later.features.clone();
  }

  @Override
  public double[] resting() {
    return resting.clone();
  }

  @Override
  public double familiarity() {
    return familiarity;
  }
}
