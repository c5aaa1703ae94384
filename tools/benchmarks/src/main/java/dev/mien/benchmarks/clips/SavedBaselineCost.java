package dev.mien.benchmarks.clips;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.RestingFace;
import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.runner.ItemResult;
import dev.mien.benchmarks.support.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Measures the recall lost by migrating a resting face that an earlier model saved. */
final class SavedBaselineCost {
  private static final int BASELINE_CLIP_COUNT = 2;

  private SavedBaselineCost() {}

  /** Each actor's first neutral clips give the resting face, and are not evaluated. */
  static List<List<ItemResult<ActedClip>>> runWithOwnAndMigrated(
      EmotionRecognizer current, EmotionRecognizer earlier, List<ActedClip> clips) {
    List<ItemResult<ActedClip>> ownResults = new ArrayList<>();
    List<ItemResult<ActedClip>> migrated = new ArrayList<>();
    for (List<ActedClip> actorClips :
        clips.stream().collect(Collectors.groupingBy(ActedClip::actor)).values()) {
      List<ActedClip> measured =
          actorClips.stream()
              .filter(clip -> clip.emotion() == Emotion.NEUTRAL)
              .limit(BASELINE_CLIP_COUNT)
              .toList();
      List<ImageFrame> frames =
          measured.stream().flatMap(clip -> renderFrames(clip).stream()).toList();
      RestingFace own = current.measureRestingFace(frames);
      RestingFace saved = earlier.measureRestingFace(frames);
      for (ActedClip clip : actorClips) {
        if (!measured.contains(clip)) {
          List<ImageFrame> clipFrames = renderFrames(clip);
          ownResults.add(new ItemResult<>(clip, pushFrames(current, own, clipFrames)));
          migrated.add(new ItemResult<>(clip, pushFrames(current, saved, clipFrames)));
        }
      }
    }
    return List.of(ownResults, migrated);
  }

  static void print(EmotionRecognizer current, EmotionRecognizer earlier, List<ActedClip> clips) {
    var byModel = runWithOwnAndMigrated(current, earlier, clips);
    Table table =
        new Table(
            "RAVDESS with a saved resting face",
            "Measure",
            List.of("Saved with this model", "Saved with the earlier one"));
    table.printRow(
        "Mean recall", byModel, all -> Table.formatPercent(Ravdess.computeMeanRecall(all)));
    table.printRow(
        "Neutral frames",
        byModel,
        all -> Table.formatPercent(Ravdess.computeNeutralFrameFraction(all)));
  }

  private static List<ImageFrame> renderFrames(ActedClip clip) {
    FrameSequence sequence = clip.render();
    return IntStream.range(0, sequence.length()).mapToObj(sequence::getFrame).toList();
  }

  /** The first frame only gives the id that the resting face is set for. */
  private static List<EmotionScores> pushFrames(
      EmotionRecognizer recognizer, RestingFace resting, List<ImageFrame> frames) {
    recognizer.reset();
    recognizer
        .push(frames.get(0))
        .face()
        .ifPresent(face -> recognizer.setRestingFace(face.id(), resting));
    return frames.stream().skip(1).map(recognizer::push).toList();
  }
}
