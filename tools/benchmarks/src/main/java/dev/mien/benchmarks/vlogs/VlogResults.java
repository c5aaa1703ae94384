package dev.mien.benchmarks.vlogs;

import dev.mien.Emotion;
import dev.mien.EmotionScores;
import dev.mien.Face;
import dev.mien.benchmarks.support.Table;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What one system reported on some clips.
 *
 * @param clips the result of each frame of each clip
 */
public record VlogResults(List<List<EmotionScores>> clips) {
  /** Returns the fraction of answered frames whose label is neither neutral nor happiness. */
  public double getFalseAlarmRate() {
    return 1 - getLabelFraction(Emotion.NEUTRAL) - getLabelFraction(Emotion.HAPPINESS);
  }

  /** Returns the fraction of answered frames that have {@code emotion} on top. */
  public double getLabelFraction(Emotion emotion) {
    return Table.computeFraction(
        getAnswered(), scores -> scores.top().equals(Optional.of(emotion)));
  }

  double getTalkingFraction() {
    return Table.computeFraction(getAnswered(), EmotionScores::isTalking);
  }

  double getAnsweredFraction() {
    return (double) getAnswered().size() / countFrames();
  }

  /** Returns the label changes between consecutive answered frames, for each minute of video. */
  double getChangesPerMinute(int frameRate) {
    long changeCount = 0;
    for (List<EmotionScores> clip : clips) {
      List<Emotion> labels = clip.stream().flatMap(scores -> scores.top().stream()).toList();
      changeCount +=
          IntStream.range(1, labels.size()).filter(i -> labels.get(i) != labels.get(i - 1)).count();
    }
    return 60.0 * frameRate * changeCount / countFrames();
  }

  /** Returns the mean number of ids in the clips where a face was found. */
  double getIdsPerPerson() {
    return clips.stream()
        .mapToLong(VlogResults::countIds)
        .filter(count -> count > 0)
        .average()
        .orElse(Double.NaN);
  }

  double getSplitFraction() {
    return Table.computeFraction(clips, clip -> countIds(clip) > 1);
  }

  /** Returns the fraction of clips whose last frame has an id that their first frame lacks. */
  double getNewIdFraction() {
    return Table.computeFraction(
        clips,
        clip ->
            clip.getLast().face().isPresent()
                && !getId(clip.getLast()).equals(getId(clip.getFirst())));
  }

  private List<EmotionScores> getAnswered() {
    return clips.stream().flatMap(List::stream).filter(scores -> scores.top().isPresent()).toList();
  }

  private int countFrames() {
    return clips.stream().mapToInt(List::size).sum();
  }

  private static long countIds(List<EmotionScores> clip) {
    return clip.stream().flatMap(scores -> getId(scores).stream()).distinct().count();
  }

  private static Optional<Long> getId(EmotionScores scores) {
    return scores.face().map(Face::id);
  }
}
