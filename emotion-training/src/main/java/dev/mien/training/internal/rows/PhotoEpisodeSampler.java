package dev.mien.training.internal.rows;

import dev.mien.impl.wrapper.History;
import dev.mien.training.internal.measure.MeasuredFace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;

/**
 * Samples single-frame episodes from photos, with their majority labels.
 *
 * @param faces projected faces
 * @param averageNeutral the baseline for a person whose own is not known
 */
public record PhotoEpisodeSampler(List<MeasuredFace> faces, double[] averageNeutral) {
  /**
   * The minimum weight of a label, as a fraction of all faces, so that rare labels are still
   * predicted.
   */
  public static final double MIN_CLASS_FRACTION = 0.06;

  /** Samples about {@code count} episodes, half of them from the faces' augmented copies. */
  public List<Episode> draw(int count, long seed) {
    Random random = new Random(seed);
    Collection<List<MeasuredFace>> groups = MeasuredFace.groupByLabel(faces).values();
    double totalWeight = groups.stream().mapToDouble(this::getClassWeight).sum();
    List<Episode> episodes = new ArrayList<>();
    for (List<MeasuredFace> group : groups) {
      int startIndex = random.nextInt(faces.size());
      for (int i = 0; i < count * getClassWeight(group) / totalWeight; i++) {
        MeasuredFace face = group.get((startIndex + i) % group.size());
        episodes.add(
            createEpisode(face, random.nextBoolean() ? face.augmented() : face.original()));
      }
    }
    return episodes;
  }

  /** Returns one episode for each face, without augmentation. */
  public List<Episode> listUnaugmented() {
    return faces.stream().map(face -> createEpisode(face, face.original())).toList();
  }

  private Episode createEpisode(MeasuredFace face, double[] features) {
    return new Episode(face.label(), () -> History.ofPhoto(features, averageNeutral));
  }

  private double getClassWeight(List<MeasuredFace> group) {
    return Math.max(group.size(), MIN_CLASS_FRACTION * faces.size());
  }
}
