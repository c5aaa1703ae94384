package dev.mien.benchmarks.clips;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.mien.Emotion;
import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.render.Images;
import dev.mien.training.data.DataSets;
import dev.mien.training.data.Sample;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;

/**
 * One clip of RAVDESS.
 *
 * @param actor the actor's number
 * @param emotion what is acted
 * @param crops its frames, in order
 */
public record ActedClip(int actor, Emotion emotion, List<Sample> crops) {
  private static final int CROP_WIDTH = 288;
  private static final Duration FRAME_INTERVAL = Duration.ofMillis(333);

  /** Returns every clip, by name. The table has a row for each frame, and a clip is a directory. */
  public static List<ActedClip> read(Path ravdess) throws IOException {
    return DataSets.read(ravdess).forEvaluation().stream()
        .sorted(Comparator.comparing(Sample::name))
        .collect(groupingBy(ActedClip::getClipDirectory, TreeMap::new, toList()))
        .values()
        .stream()
        .map(crops ->
            new ActedClip(
                Integer.parseInt(crops.get(0).person().orElseThrow()),
                crops.get(0).label().emotion().orElseThrow(),
                crops))
        .toList();
  }

  /** Draws its frames as the protocol asks. */
  public FrameSequence render() {
    return new FrameSequence()
        .append(
            crops.stream().map(crop -> Images.centerOnGray(Images.load(crop), CROP_WIDTH)).toList(),
            FRAME_INTERVAL);
  }

  /** Returns whether it is acted at strong intensity, which the fourth field of its name tells. */
  public boolean isStrong() {
    return String.valueOf(Path.of(getClipDirectory(crops.getFirst())).getFileName())
        .split("-", -1)[3]
        .equals("02");
  }

  private static String getClipDirectory(Sample crop) {
    return String.valueOf(Path.of(crop.name()).getParent());
  }
}
