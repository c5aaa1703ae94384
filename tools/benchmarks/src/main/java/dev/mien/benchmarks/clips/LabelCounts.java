package dev.mien.benchmarks.clips;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.mien.EmotionScores;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Formats a histogram of labels as a table cell. */
final class LabelCounts {
  private LabelCounts() {}

  /** Returns how many of {@code frames} have each label on top, the most frequent label first. */
  static String formatFrames(List<EmotionScores> frames) {
    return frames.stream()
        .collect(groupingBy(scores -> scores.label().orElse("no label"), TreeMap::new, counting()))
        .entrySet()
        .stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .map(entry -> entry.getKey() + " " + entry.getValue())
        .collect(joining(", "));
  }
}
