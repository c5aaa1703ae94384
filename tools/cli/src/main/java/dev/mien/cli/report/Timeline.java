package dev.mien.cli.report;

import static java.util.stream.Collectors.joining;

import dev.mien.EmotionScores;
import dev.mien.Gesture;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** One face's signals over time, in bins whose width doubles whenever there are too many. */
final class Timeline {
  private static final int MAX_BIN_COUNT = 400;

  private final List<String> labels;
  private final List<Bin> bins = new ArrayList<>();
  private final Map<String, EmotionScores> peaks = new HashMap<>();
  private double binSeconds = 0.01;

  /**
   * The sums over the frames from {@code time} until the next bin's. Each mean is 0 if none was
   * read.
   */
  static final class Bin {
    private final double time;
    private final double[] scores;
    private int readCount;
    private double valence;
    private double maxValence;
    private double minValence;
    private final double[] signals = new double[Signals.TIMED.size()];
    private final Set<Gesture> gestures = EnumSet.noneOf(Gesture.class);

    private Bin(Duration time, int labelCount) {
      this.time = ValueFormat.toSeconds(time);
      scores = new double[labelCount];
    }

    boolean isRead() {
      return readCount > 0;
    }

    /** Returns the mean sum of the first {@code labelCount} scores. */
    double getCumulativeScore(int labelCount) {
      return computeMean(Arrays.stream(scores, 0, labelCount).sum());
    }

    double getMeanValence() {
      return computeMean(valence);
    }

    /** Returns the highest valence, but at least 0. */
    double getMaxValence() {
      return maxValence;
    }

    /** Returns the lowest valence, but at most 0. */
    double getMinValence() {
      return minValence;
    }

    /** Returns the mean strength of the signal at {@code index} in {@link Signals#TIMED}. */
    double getSignal(int index) {
      return computeMean(signals[index]);
    }

    private double computeMean(double sum) {
      return sum / Math.max(1, readCount);
    }

    private void merge(Bin later) {
      Arrays.setAll(scores, i -> scores[i] + later.scores[i]);
      readCount += later.readCount;
      valence += later.valence;
      maxValence = Math.max(maxValence, later.maxValence);
      minValence = Math.min(minValence, later.minValence);
      Arrays.setAll(signals, i -> signals[i] + later.signals[i]);
      gestures.addAll(later.gestures);
    }
  }

  Timeline(List<String> labels) {
    this.labels = labels;
  }

  void add(EmotionScores face) {
    Bin bin = new Bin(face.time(), labels.size());
    face.label()
        .ifPresent(top -> {
          Arrays.setAll(bin.scores, i -> face.get(labels.get(i)));
          bin.readCount = 1;
          bin.valence = face.valence();
          bin.maxValence = Math.max(0, bin.valence);
          bin.minValence = Math.min(0, bin.valence);
          Arrays.setAll(bin.signals, i -> Signals.TIMED.get(i).getStrength().applyAsDouble(face));
          face.gesture().ifPresent(bin.gestures::add);
          peaks.merge(
              top,
              face,
              (previous, current) -> current.get(top) > previous.get(top) ? current : previous);
        });
    addBin(bin);
  }

  /** Marks the face as absent from {@code time} until its next frame. */
  void addGap(Duration time) {
    addBin(new Bin(time, labels.size()));
  }

  /** Returns the frame with the highest score of {@code label} while it was the top label. */
  Optional<EmotionScores> findPeak(String label) {
    return Optional.ofNullable(peaks.get(label));
  }

  /**
   * Returns the SVG path of the area between a height and 0. The times from start to end are x from
   * 0 to 1000, and a height of 1 is a y of −100.
   */
  String createAreaPath(Duration start, Duration end, ToDoubleFunction<Bin> height) {
    double startSeconds = ValueFormat.toSeconds(start);
    double lengthSeconds = ValueFormat.toSeconds(end) - startSeconds;
    StringBuilder steps = new StringBuilder();
    long y = 0;
    for (Bin bin : bins) {
      long next = Math.round(-100 * height.applyAsDouble(bin));
      if (next != y && bin.time - startSeconds < lengthSeconds) {
        y = next;
        steps.append('H').append(Math.round(1000 * (bin.time - startSeconds) / lengthSeconds));
        steps.append('V').append(y);
      }
    }
    return steps.isEmpty() ? "" : "M0 0" + steps + "H1000V0Z";
  }

  /**
   * Returns the SVG path of a vertical line at each {@code gesture}, scaled as {@link
   * #createAreaPath} is.
   */
  String createGesturePath(Duration start, Duration end, Gesture gesture) {
    double startSeconds = ValueFormat.toSeconds(start);
    double lengthSeconds = ValueFormat.toSeconds(end) - startSeconds;
    return bins.stream()
        .filter(bin -> bin.gestures.contains(gesture))
        .map(bin -> "M" + Math.round(1000 * (bin.time - startSeconds) / lengthSeconds) + " 0V-100")
        .collect(joining());
  }

  private void addBin(Bin bin) {
    appendOrMerge(bin);
    while (bins.size() > MAX_BIN_COUNT) {
      List<Bin> previousBins = List.copyOf(bins);
      bins.clear();
      binSeconds *= 2;
      previousBins.forEach(this::appendOrMerge);
    }
  }

  private void appendOrMerge(Bin bin) {
    if (bins.isEmpty() || getBinIndex(bin) > getBinIndex(bins.getLast())) {
      bins.add(bin);
    } else {
      bins.getLast().merge(bin);
    }
  }

  private long getBinIndex(Bin bin) {
    return (long) (bin.time / binSeconds);
  }
}
