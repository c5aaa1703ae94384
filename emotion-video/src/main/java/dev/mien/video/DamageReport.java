package dev.mien.video;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Counts the damage in the selected range of a video, and formats it as one line. */
final class DamageReport {
  private final FrameSelection selection;
  private final Counter unreadableRanges = new Counter("skipped", "damaged part");
  private final Counter skippedFrames = new Counter("skipped", "damaged frame");
  private final Counter concealedFrames = new Counter("concealed errors in", "damaged frame");
  private long truncatedAfterNanos = -1;

  DamageReport(FrameSelection selection) {
    this.selection = selection;
  }

  /** Records unreadable bytes of the container, which held an unknown number of frames. */
  void addUnreadableRange(long timeNanos) {
    unreadableRanges.add(timeNanos);
  }

  /** Records a frame that could not be decoded. */
  void addSkippedFrame(long timeNanos) {
    skippedFrames.add(timeNanos);
  }

  /** Records a frame that needed the decoder's error concealment. */
  void addConcealedFrame(long timeNanos) {
    concealedFrames.add(timeNanos);
  }

  void markTruncated(long lastTimeNanos) {
    truncatedAfterNanos = lastTimeNanos;
  }

  Optional<String> describe() {
    List<String> parts = new ArrayList<>();
    if (truncatedAfterNanos >= 0) {
      parts.add("the video is cut off after " + formatSeconds(truncatedAfterNanos));
    }
    for (Counter counter : List.of(unreadableRanges, skippedFrames, concealedFrames)) {
      if (counter.count > 0) {
        parts.add(counter.describe());
      }
    }
    return parts.isEmpty() ? Optional.empty() : Optional.of(String.join("; ", parts));
  }

  private static String formatSeconds(long timeNanos) {
    return String.format(Locale.ROOT, "%.2f s", timeNanos / 1e9);
  }

  private final class Counter {
    private final String verb;
    private final String noun;
    private long count;
    private long firstNanos = Long.MAX_VALUE;
    private long lastNanos;

    Counter(String verb, String noun) {
      this.verb = verb;
      this.noun = noun;
    }

    void add(long timeNanos) {
      if (selection.contains(timeNanos)) {
        count++;
        firstNanos = Math.min(firstNanos, timeNanos);
        lastNanos = Math.max(lastNanos, timeNanos);
      }
    }

    String describe() {
      String timeRange =
          firstNanos == lastNanos
              ? "near " + formatSeconds(firstNanos)
              : "from " + formatSeconds(firstNanos) + " to " + formatSeconds(lastNanos);
      return verb + " " + count + " " + noun + (count == 1 ? " " : "s ") + timeRange;
    }
  }
}
