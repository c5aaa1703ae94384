package dev.mien.training.internal.rows;

import dev.mien.impl.math.Vectors;
import dev.mien.impl.wrapper.History;
import dev.mien.spi.FeatureHistory;
import dev.mien.training.internal.measure.MeasuredClip;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * Samples episodes from a recorded clip.
 *
 * @param clip a projected clip
 * @param averageNeutral the baseline for a person whose own is not known
 */
public record ClipEpisodeSampler(MeasuredClip clip, double[] averageNeutral) {
  private static final int MAX_RESTING_EPISODE_COUNT = 4;
  // The fraction of episodes whose baseline is only partly learned.
  private static final double PARTIAL_BASELINE_FRACTION = 0.3;

  /** A labeled step, which is reached forwards (1) or backwards (-1). */
  private record LabeledStep(String labelName, int step, int direction) {}

  /**
   * Samples single frames without history: {@code count} of the clip's label, and a few at rest.
   */
  public List<Episode> sampleFrames(int count, Random random) {
    return sampleSteps(count, random).stream()
        .map(it ->
            new Episode(it.labelName, () -> History.ofPhoto(clip.steps()[it.step], averageNeutral)))
        .toList();
  }

  /**
   * Samples steps as {@link #sampleFrames} does, each with its history and the person's baseline.
   */
  public List<Episode> sampleStreams(int count, Random random) {
    return sampleSteps(count, random).stream().map(it -> createStreamEpisode(it, random)).toList();
  }

  /**
   * As in Endršt's thesis, the onset played backwards substitutes for the offset, which many clips
   * lack, and ends at rest.
   */
  private List<LabeledStep> sampleSteps(int count, Random random) {
    List<LabeledStep> steps = new ArrayList<>();
    int[] expressionSteps = clip.findExpressionSteps();
    int[] restSteps = clip.findRestSteps();
    for (int i = 0; i < count; i++) {
      steps.add(
          new LabeledStep(
              clip.label(), expressionSteps[random.nextInt(expressionSteps.length)], 1));
    }
    // Every clip adds rest episodes, so their number is capped to keep the classes balanced.
    for (int i = 0; i < Math.min(MAX_RESTING_EPISODE_COUNT, restSteps.length); i++) {
      int step = restSteps[random.nextInt(restSteps.length)];
      steps.add(new LabeledStep(clip.restLabel(), step, i % 2 == 0 ? -1 : 1));
    }
    return steps;
  }

  private Episode createStreamEpisode(LabeledStep labeledStep, Random random) {
    Optional<double[]> restingFace = sampleRestingFace(random);
    double familiarity =
        restingFace.isEmpty()
            ? 0
            : random.nextDouble() < PARTIAL_BASELINE_FRACTION ? random.nextDouble() : 1;
    double[] baseline =
        Vectors.interpolate(averageNeutral, restingFace.orElse(averageNeutral), familiarity);
    return new Episode(
        labeledStep.labelName,
        () -> {
          History history = createHistory(labeledStep.step, labeledStep.direction);
          history.setBaseline(baseline, familiarity);
          return history;
        });
  }

  /** Prefers another clip, because a live stream's baseline also comes from a different time. */
  private Optional<double[]> sampleRestingFace(Random random) {
    if (!clip.restingFaces().isEmpty()) {
      return Optional.of(clip.restingFaces().get(random.nextInt(clip.restingFaces().size())));
    } else if (clip.label().equals(clip.restLabel())) {
      return Optional.of(clip.steps()[random.nextInt(clip.steps().length)]);
    }
    return clip.restIndex().stream().mapToObj(step -> clip.steps()[step]).findFirst();
  }

  private History createHistory(int currentStep, int direction) {
    History history = new History(averageNeutral);
    for (int stepsAgo = FeatureHistory.STEPS - 1; stepsAgo >= 0; stepsAgo--) {
      int step = currentStep - direction * stepsAgo;
      if (step >= 0 && step < clip.steps().length) {
        history.add(direction * clip.timesSeconds()[step], clip.steps()[step]);
      }
    }
    return history;
  }
}
