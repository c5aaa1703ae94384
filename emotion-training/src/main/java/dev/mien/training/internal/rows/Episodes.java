package dev.mien.training.internal.rows;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.mien.Wrapper;
import dev.mien.impl.Plugins;
import dev.mien.impl.model.FeatureSpace;
import dev.mien.spi.FeatureWrapper;
import dev.mien.training.internal.measure.MeasuredClip;
import dev.mien.training.internal.measure.MeasuredFace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Builds episodes from measured photos and clips, and from them the rows for any wrapper. */
public final class Episodes {
  private static final int EPISODES_PER_FACE = 4;
  private static final int EPISODES_PER_CLIP = 8;
  private static final int MIN_EPISODE_COUNT = 60;
  private static final int MAX_EPISODE_COUNT = 30_000;
  private static final int MIN_HELD_OUT_COUNT = 150;
  private static final int HOLDOUT_PERIOD = 6;

  private final FeatureSpace space;
  private final EpisodeSplit photoEpisodes = new EpisodeSplit();
  private final EpisodeSplit syntheticStreamEpisodes = new EpisodeSplit();
  private final EpisodeSplit clipFrameEpisodes = new EpisodeSplit();
  private final EpisodeSplit clipStreamEpisodes = new EpisodeSplit();
  private final String restLabel;
  private final long seed;
  private String priors = "clips: all equal, and their steps at rest add to the rest label";

  /** The three parts of a {@link TrainingRows}. */
  private record EpisodeSplit(
      List<Episode> training, List<Episode> calibration, List<Episode> heldOut) {
    EpisodeSplit() {
      this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    boolean hasTrainingLabel(String label) {
      return training.stream().anyMatch(episode -> episode.label().equals(label));
    }
  }

  /**
   * Synthesizes streams from {@code photos} and replays {@code clips}, in {@code space}.
   *
   * @param restingFaces if not empty, supplies the baselines instead of the neutral photos; never
   *     trained on
   */
  public Episodes(
      FeatureSpace space,
      List<MeasuredFace> photos,
      List<MeasuredFace> restingFaces,
      List<MeasuredClip> clips,
      String restLabel,
      SequenceRecipe recipe,
      long seed) {
    this.space = space;
    this.restLabel = restLabel;
    this.seed = seed;
    if (!photos.isEmpty()) {
      addPhotoEpisodes(
          projectAll(photos), projectAll(restingFaces), recipe.project(space.projection()));
    }
    List<ClipEpisodeSampler> projected =
        clips.stream()
            .map(clip ->
                new ClipEpisodeSampler(clip.project(space.projection()), space.averageNeutral()))
            .toList();
    Random random = new Random(seed);
    addClipEpisodes(
        projected,
        (clip, episodeCount) -> clip.sampleFrames(episodeCount, random),
        clipFrameEpisodes);
    addClipEpisodes(
        projected,
        (clip, episodeCount) -> clip.sampleStreams(episodeCount, random),
        clipStreamEpisodes);
  }

  /**
   * Returns the rows for {@code wrapper}: photos and single frames for the static wrapper, and
   * streams for the others.
   *
   * @param scoresPhotos whether {@code wrapper} also scores single photos, and so is trained on
   *     both kinds
   */
  public TrainingRows getRows(Wrapper wrapper, boolean scoresPhotos) {
    List<EpisodeSplit> splits =
        wrapper.equals(Wrapper.STATIC)
            ? List.of(photoEpisodes, clipFrameEpisodes)
            : scoresPhotos
                ? List.of(
                    photoEpisodes, syntheticStreamEpisodes, clipFrameEpisodes, clipStreamEpisodes)
                : List.of(syntheticStreamEpisodes, clipStreamEpisodes);
    FeatureWrapper implementation = Plugins.findWrapper(wrapper);
    Function<Function<EpisodeSplit, List<Episode>>, Rows> collectRows =
        part -> new Rows(splits.stream().map(part).flatMap(List::stream).toList(), implementation);
    return new TrainingRows(
        collectRows.apply(EpisodeSplit::training),
        collectRows.apply(EpisodeSplit::calibration),
        collectRows.apply(EpisodeSplit::heldOut),
        seed);
  }

  /** Describes the class priors, for a model's provenance. */
  public String describePriors() {
    return priors;
  }

  private List<MeasuredFace> projectAll(List<MeasuredFace> faces) {
    return faces.stream().map(face -> face.map(space.projection()::apply)).toList();
  }

  private void addPhotoEpisodes(
      List<MeasuredFace> projected, List<MeasuredFace> restingFaces, SequenceRecipe recipe) {
    List<MeasuredFace> faces = new ArrayList<>(projected);
    Collections.shuffle(faces, new Random(seed));
    List<MeasuredFace> trainingFaces = new ArrayList<>();
    List<MeasuredFace> heldOutFaces = new ArrayList<>();
    boolean hasEnoughHeldOut =
        faces.stream().filter(face -> face.sample().isHeldOut()).count() >= MIN_HELD_OUT_COUNT;
    for (List<MeasuredFace> group : MeasuredFace.groupByLabel(faces).values()) {
      for (int i = 0; i < group.size(); i++) {
        boolean isHeldOut =
            hasEnoughHeldOut ? i > 0 && group.get(i).sample().isHeldOut() : isHeldOutIndex(i);
        (isHeldOut ? heldOutFaces : trainingFaces).add(group.get(i));
      }
    }
    int episodeCount =
        Math.max(
            MIN_EPISODE_COUNT,
            Math.min(MAX_EPISODE_COUNT, EPISODES_PER_FACE * trainingFaces.size()));
    PhotoEpisodeSampler photoSampler =
        new PhotoEpisodeSampler(filterAgreed(trainingFaces), space.averageNeutral());
    photoEpisodes.training.addAll(photoSampler.draw(episodeCount, seed));
    photoEpisodes.calibration.addAll(photoSampler.draw(episodeCount, ~seed));
    photoEpisodes.heldOut.addAll(
        new PhotoEpisodeSampler(filterAgreed(heldOutFaces), space.averageNeutral())
            .listUnaugmented());

    SyntheticSequenceGenerator generator =
        new SyntheticSequenceGenerator(
            restingFaces.isEmpty() ? trainingFaces : restingFaces,
            restLabel,
            space.averageNeutral(),
            recipe);
    priors =
        "photos: as in the data, but each at least %s of it; streams: %s"
            .formatted(
                PhotoEpisodeSampler.MIN_CLASS_FRACTION, generator.describeOdds(trainingFaces));
    syntheticStreamEpisodes.training.addAll(generator.draw(trainingFaces, episodeCount, seed));
    Set<String> trainingLabels =
        syntheticStreamEpisodes.training.stream().map(Episode::label).collect(toSet());
    syntheticStreamEpisodes.calibration.addAll(generator.draw(trainingFaces, episodeCount, ~seed));
    syntheticStreamEpisodes.heldOut.addAll(generator.drawHeldOut(heldOutFaces, seed));
    syntheticStreamEpisodes.calibration.removeIf(
        episode -> !trainingLabels.contains(episode.label()));
    syntheticStreamEpisodes.heldOut.removeIf(episode -> !trainingLabels.contains(episode.label()));
  }

  /** A photo's label is its majority vote, so disputed photos are used only in streams. */
  private static List<MeasuredFace> filterAgreed(List<MeasuredFace> faces) {
    return faces.stream().filter(face -> !face.isDisputed()).toList();
  }

  private static void addClipEpisodes(
      List<ClipEpisodeSampler> clips,
      BiFunction<ClipEpisodeSampler, Integer, List<Episode>> sampleEpisodes,
      EpisodeSplit destination) {
    Map<String, List<ClipEpisodeSampler>> groups =
        clips.stream()
            .collect(
                groupingBy((ClipEpisodeSampler it) -> it.clip().label(), TreeMap::new, toList()));
    int maxClipCount = groups.values().stream().mapToInt(List::size).max().orElse(0);
    for (List<ClipEpisodeSampler> group : groups.values()) {
      // Balances the labels.
      int episodeCount = EPISODES_PER_CLIP * maxClipCount / group.size();
      for (int i = 0; i < group.size(); i++) {
        List<Episode> episodes = sampleEpisodes.apply(group.get(i), episodeCount);
        // A clip is held out only if all its labels also occur in the training rows.
        if (isHeldOutIndex(i)
            && episodes.stream()
                .allMatch(episode -> destination.hasTrainingLabel(episode.label()))) {
          destination.heldOut.addAll(episodes);
        } else {
          destination.training.addAll(episodes);
          destination.calibration.addAll(sampleEpisodes.apply(group.get(i), episodeCount));
        }
      }
    }
  }

  private static boolean isHeldOutIndex(int index) {
    return (index + 1) % HOLDOUT_PERIOD == 0;
  }
}
