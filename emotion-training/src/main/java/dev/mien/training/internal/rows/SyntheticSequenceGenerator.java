package dev.mien.training.internal.rows;

import static dev.mien.spi.FeatureHistory.STEPS;
import static dev.mien.spi.FeatureHistory.STEPS_PER_SECOND;

import dev.mien.Emotion;
import dev.mien.impl.math.Vectors;
import dev.mien.impl.wrapper.History;
import dev.mien.training.data.Label;
import dev.mien.training.internal.measure.MeasuredFace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * Synthesizes streams from photos. Each interpolates from a resting face to a random fraction of
 * the photo's expression, with posture noise. The label is the data set's original one, which also
 * covers subtle expressions.
 */
public final class SyntheticSequenceGenerator {
  // The minimum fraction of its difference from the average face that a neutral face keeps.
  private static final double MIN_NEUTRAL_STRENGTH = 0.5;

  // The fraction of episodes whose baseline is only partly learned.
  private static final double PARTIAL_BASELINE_FRACTION = 0.3;

  // The fraction of neutral episodes that follow an expression.
  private static final double OFFSET_FRACTION = 0.3;
  private static final int MAX_TRANSITION_STEPS = 4;

  private final String restLabel;
  private final double[] averageNeutral;
  private final List<MeasuredFace> faces;
  private final List<MeasuredFace> neutralFaces;
  private final Map<String, List<MeasuredFace>> neutralByPerson;
  private final PostureNoiseModel postureNoise;
  private final SequenceRecipe recipe;

  /**
   * Creates a generator whose baselines and posture noise come from the projected {@code faces}.
   */
  public SyntheticSequenceGenerator(
      List<MeasuredFace> faces, String restLabel, double[] averageNeutral, SequenceRecipe recipe) {
    this.recipe = recipe;
    this.restLabel = restLabel;
    this.faces = faces;
    this.averageNeutral = averageNeutral;
    neutralFaces = faces.stream().filter(face -> face.label().equals(restLabel)).toList();
    neutralByPerson =
        neutralFaces.stream()
            .filter(face -> face.sample().person().isPresent())
            .collect(Collectors.groupingBy(face -> face.sample().person().orElseThrow()));
    postureNoise = new PostureNoiseModel(neutralFaces);
  }

  /**
   * Samples about {@code count} episodes, each of which ends in one of {@code finalFaces} or in a
   * pair of the recipe.
   */
  public List<Episode> draw(List<MeasuredFace> finalFaces, int count, long seed) {
    return draw(finalFaces, recipe.pairs(), count, seed);
  }

  /** Returns about one episode for each of {@code heldOutFaces}, and none of a training pair. */
  public List<Episode> drawHeldOut(List<MeasuredFace> heldOutFaces, long seed) {
    return draw(heldOutFaces, List.of(), heldOutFaces.size(), seed);
  }

  private List<Episode> draw(
      List<MeasuredFace> finalFaces, List<SequenceRecipe.Pair> allPairs, int count, long seed) {
    Random random = new Random(seed);
    List<Episode> episodes = new ArrayList<>();
    List<String> labels =
        finalFaces.stream()
            .map(face -> face.sample().label().original())
            .distinct()
            .sorted()
            .toList();
    for (String labelName : labels) {
      List<MeasuredFace> group =
          finalFaces.stream().filter(face -> isReliableSample(face, labelName, random)).toList();
      List<SequenceRecipe.Pair> pairs =
          allPairs.stream()
              .filter(pair -> isReliableSample(pair.expression(), labelName, random))
              .toList();
      double episodeCount = getOdds(labelName) * count / labels.size();
      for (int i = 0; i < episodeCount && !group.isEmpty(); i++) {
        boolean isPair = !pairs.isEmpty() && random.nextDouble() < recipe.pairFraction();
        Optional<SequenceRecipe.Pair> pair =
            isPair ? Optional.of(pick(pairs, random)) : Optional.empty();
        MeasuredFace face =
            pair.map(SequenceRecipe.Pair::expression).orElse(group.get(i % group.size()));
        long episodeSeed = random.nextLong();
        episodes.add(
            new Episode(
                labelName,
                () ->
                    synthesize(
                        face,
                        pair.map(it -> List.of(it.resting()))
                            .orElseGet(() -> findRestingFeatures(face)),
                        new Random(episodeSeed))));
      }
    }
    return episodes;
  }

  /** Describes the sampling odds of each label in {@code finalFaces}. */
  public String describeOdds(List<MeasuredFace> finalFaces) {
    return MeasuredFace.groupByLabel(finalFaces).keySet().stream()
        .map(label -> label + " " + getOdds(label))
        .collect(Collectors.joining(", "));
  }

  private double getOdds(String labelName) {
    return labelName.equals(restLabel)
        ? recipe.restOdds()
        : isSmile(labelName) ? recipe.smileOdds() : 1;
  }

  private static boolean isSmile(String labelName) {
    return labelName.equals(Emotion.HAPPINESS.label());
  }

  /**
   * Rejection sampling: accepts a face of {@code labelName} with the probability that a vote does
   * not contradict that label. A vote for rest does not contradict a subtle expression.
   */
  private boolean isReliableSample(MeasuredFace face, String labelName, Random random) {
    Label label = face.sample().label();
    double restVotes = labelName.equals(restLabel) ? 0 : label.share(restLabel);
    return label.original().equals(labelName)
        && random.nextDouble() < label.share(labelName) + restVotes;
  }

  private History synthesize(MeasuredFace face, List<double[]> ownRestingFeatures, Random random) {
    double[] observed = random.nextBoolean() ? face.augmented() : face.original();

    double[] resting;
    double[] current;
    double familiarity;
    if (ownRestingFeatures.isEmpty()) {
      // This person's baseline is unknown, so the expression is taken to be the offset from the
      // average neutral face. Both ends are mixed with another person's neutral face, which a
      // differential wrapper subtracts.
      double strength = sampleStrength(face.sample().label(), random);
      double[] otherIdentity =
          neutralFaces.isEmpty() ? averageNeutral : pick(neutralFaces, random).original();
      resting = Vectors.interpolate(otherIdentity, averageNeutral, strength);
      current = Vectors.interpolate(otherIdentity, observed, strength);
      familiarity = 1 - strength;
    } else {
      resting = pick(ownRestingFeatures, random);
      current =
          Vectors.interpolate(resting, observed, random.nextDouble(SequenceRecipe.MIN_STRENGTH, 1));
      familiarity = random.nextDouble() < PARTIAL_BASELINE_FRACTION ? random.nextDouble() : 1;
    }
    boolean isOffset =
        face.sample().label().original().equals(restLabel) && random.nextDouble() < OFFSET_FRACTION;
    History history =
        createTransition(isOffset ? pick(faces, random).original() : resting, current, random);
    history.setBaseline(
        ownRestingFeatures.isEmpty()
            ? resting
            : Vectors.interpolate(averageNeutral, resting, familiarity),
        familiarity);
    return history;
  }

  /** Samples a strength. The more votes an expression has for rest, the less it is weakened. */
  private double sampleStrength(Label label, Random random) {
    if (label.original().equals(restLabel)) {
      return random.nextDouble(MIN_NEUTRAL_STRENGTH, 1);
    }
    double minStrength =
        isSmile(label.original()) ? recipe.minSmileStrength() : SequenceRecipe.MIN_STRENGTH;
    return 1 - random.nextDouble() * (1 - minStrength) * (1 - label.share(restLabel));
  }

  /**
   * Returns a history with a linear transition from {@code initial} to {@code current}, which ends
   * a random number of steps ago.
   */
  private History createTransition(double[] initial, double[] current, Random random) {
    History history = new History(averageNeutral);
    int heldSteps = random.nextInt(STEPS);
    int transitionSteps = 1 + random.nextInt(MAX_TRANSITION_STEPS);
    for (int stepsAgo = STEPS - 1; stepsAgo >= 0; stepsAgo--) {
      double remainingFraction =
          Math.max(0, Math.min(1, (double) (stepsAgo - heldSteps) / transitionSteps));
      history.add(
          (double) -stepsAgo / STEPS_PER_SECOND,
          postureNoise.apply(Vectors.interpolate(current, initial, remainingFraction), random));
    }
    return history;
  }

  private List<double[]> findRestingFeatures(MeasuredFace face) {
    return face.sample().person().map(neutralByPerson::get).orElse(List.of()).stream()
        .filter(other -> !other.equals(face))
        .map(MeasuredFace::original)
        .toList();
  }

  private static <T> T pick(List<T> items, Random random) {
    return items.get(random.nextInt(items.size()));
  }
}
