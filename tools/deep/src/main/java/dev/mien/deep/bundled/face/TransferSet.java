package dev.mien.deep.bundled.face;

import static dev.mien.Emotion.ANGER;
import static dev.mien.Emotion.DISGUST;
import static dev.mien.Emotion.FEAR;
import static dev.mien.Emotion.HAPPINESS;
import static dev.mien.Emotion.NEUTRAL;
import static dev.mien.Emotion.SADNESS;
import static dev.mien.Emotion.SURPRISE;

import dev.mien.Emotion;
import dev.mien.deep.nn.optim.WeightedSampler;
import dev.mien.spi.Sampler;
import dev.mien.training.Progress;
import dev.mien.training.data.Label;
import dev.mien.training.internal.measure.ParallelMapper;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Generates the synthetic faces on which the expression teacher is distilled. The sharp color
 * photos have few expressions other than smiles, and the labeled ones are coarse and gray, so each
 * synthetic face is a sharp recipient with the expression of one or two donors.
 */
final class TransferSet {
  private static final int MODEL_FACE_COUNT = 12_000;
  private static final double MAX_YAW_DEGREES = 28;
  private static final int POSE_CANDIDATE_COUNT = 5;
  private static final int SHARPNESS_SIZE_PIXELS = 80;

  // The fractions of yawning and of speaking faces. The others have one donor for the whole face.
  private static final double YAWN_FRACTION = 0.02;
  private static final double SPEECH_FRACTION = 0.33;

  // The two faces of a pair are of one person, so the morph takes little of the donor's identity.
  private static final double MAX_PAIR_DONOR_FRACTION = 0.5;
  private static final double PAIR_SPEECH_FRACTION = 0.4;
  private static final double PAIR_YAWN_FRACTION = 0.08;

  // A morph keeps its donor's label from this strength up.
  private static final double MIN_LABELED_STRENGTH = 0.8;

  // The teacher classifies few morphs as anger, disgust or fear, so those donors are oversampled.
  private static final List<Emotion> DONOR_EMOTIONS =
      List.of(NEUTRAL, HAPPINESS, SURPRISE, SADNESS, ANGER, ANGER, DISGUST, DISGUST, FEAR, FEAR);

  private final ExpressionModel model;
  private final long seed;
  private final List<AnnotatedFace> recipients;
  private final List<AnnotatedFace> restingRecipients;
  private final List<List<AnnotatedFace>> donorsByEmotion;
  private final List<AnnotatedFace> speakingDonors;
  private final List<AnnotatedFace> openJawDonors;
  private final List<AnnotatedFace> closedEyeDonors;

  /** Creates a generator from faces that the expression teacher has labeled. */
  TransferSet(List<AnnotatedFace> labeledFaces, List<AnnotatedFace> sharpFaces, long seed) {
    this.seed = seed;
    Random random = new Random(seed);
    List<AnnotatedFace> frontalFaces =
        Stream.concat(labeledFaces.stream(), sharpFaces.stream())
            .filter(TransferSet::isFrontal)
            .toList();
    recipients =
        resample(
            filterOrKeepAll(
                sharpFaces,
                face ->
                    isFrontal(face)
                        && computeLipGapFraction(face) < 0.025
                        && !face.hasClosedEyes()),
            TransferSet::computeSharpness,
            random);
    restingRecipients =
        filterOrKeepAll(
            recipients, face -> face.getTeacherProbabilities()[NEUTRAL.ordinal()] > 0.5);
    donorsByEmotion =
        Stream.of(Emotion.values())
            .map(emotion ->
                resample(frontalFaces, face -> computeDonorWeight(face, emotion), random))
            .toList();
    speakingDonors =
        resample(
            filterOrKeepAll(
                frontalFaces,
                face -> computeLipGapFraction(face) > 0.03 && computeLipGapFraction(face) < 0.2),
            face -> face.getTeacherProbabilities()[Emotion.NEUTRAL.ordinal()] + 0.05,
            random);
    openJawDonors = filterOrKeepAll(frontalFaces, face -> face.getJawOpening() > 0.55);
    closedEyeDonors = filterOrKeepAll(frontalFaces, AnnotatedFace::hasClosedEyes);
    model =
        new ExpressionModel(
            IntStream.range(0, Math.min(MODEL_FACE_COUNT, 20 * frontalFaces.size()))
                .mapToObj(i -> pick(donorsByEmotion.get(i % donorsByEmotion.size()), random))
                .toList());
  }

  /** Returns the faces with the {@code indices}, each of which depends on its index alone. */
  List<AnnotatedFace> generate(List<Integer> indices) {
    return generateAll(indices, (morpher, index) -> generate(morpher, createRandom(index)));
  }

  /** Returns the resting face of the pair with {@code index}. */
  AnnotatedFace getRestingFace(int index) {
    return pick(restingRecipients, createRandom(~index));
  }

  /**
   * Returns, for each of {@code indices}, the {@link #getRestingFace} morphed to an emotion and
   * labeled with it.
   */
  List<AnnotatedFace> generateExpressions(List<Integer> indices) {
    return generateAll(indices, this::generateExpression);
  }

  private List<AnnotatedFace> generateAll(
      List<Integer> indices, BiFunction<FaceMorpher, Integer, AnnotatedFace> generator) {
    return ParallelMapper.map(
        "Generating faces",
        indices,
        () -> new FaceMorpher(model),
        _ -> {},
        generator,
        Progress.NONE);
  }

  private AnnotatedFace generateExpression(FaceMorpher morpher, int index) {
    Random random = createRandom(~index);
    AnnotatedFace resting = pick(restingRecipients, random);
    Emotion emotion = Emotion.values()[index % Emotion.values().length];
    double strength = random.nextDouble(0.7, 1.3);
    AnnotatedFace face =
        emotion == NEUTRAL && random.nextDouble() < PAIR_YAWN_FRACTION
            ? generateYawn(morpher, resting, random)
            : applyExpression(
                morpher,
                resting,
                pickSimilarPose(donorsByEmotion.get(emotion.ordinal()), resting, random),
                new FaceMorpher.Weights(
                    strength, strength, random.nextDouble(MAX_PAIR_DONOR_FRACTION)),
                /* isSpeaking= */ emotion != HAPPINESS
                    && random.nextDouble() < PAIR_SPEECH_FRACTION,
                random);
    return face.withLabel(Optional.of(Label.of(emotion)));
  }

  private Random createRandom(int index) {
    return new Random(new SplittableRandom(seed * 1_000_003 + index).nextLong());
  }

  private AnnotatedFace generate(FaceMorpher morpher, Random random) {
    AnnotatedFace recipient = pick(recipients, random);
    double kind = random.nextDouble();
    if (kind < YAWN_FRACTION) {
      return generateYawn(morpher, recipient, random);
    }
    AnnotatedFace donor =
        pickSimilarPose(
            donorsByEmotion.get(
                DONOR_EMOTIONS.get(random.nextInt(DONOR_EMOTIONS.size())).ordinal()),
            recipient,
            random);
    double strength = random.nextDouble(0.45, 1.45);
    double upperStrength = strength * random.nextDouble(0.8, 1.2);
    double lowerStrength = strength * random.nextDouble(0.8, 1.2);
    double donorFraction = Math.clamp(random.nextDouble(0, 1.3), 0, 0.9);
    var weights = new FaceMorpher.Weights(upperStrength, lowerStrength, donorFraction);
    boolean isSpeaking = kind < YAWN_FRACTION + SPEECH_FRACTION;
    return applyExpression(morpher, recipient, donor, weights, isSpeaking, random)
        .withLabel(donor.label().filter(_ -> !isSpeaking && strength >= MIN_LABELED_STRENGTH));
  }

  /** A face that {@code isSpeaking} takes its mouth from a second donor. */
  private AnnotatedFace applyExpression(
      FaceMorpher morpher,
      AnnotatedFace recipient,
      AnnotatedFace donor,
      FaceMorpher.Weights weights,
      boolean isSpeaking,
      Random random) {
    if (!isSpeaking) {
      return morpher.morph(recipient, donor, weights);
    }
    return morpher.morph(
        morpher.morph(
            recipient,
            donor,
            new FaceMorpher.Weights(weights.upperStrength(), 0, weights.donorFraction())),
        pickSimilarPose(speakingDonors, recipient, random),
        new FaceMorpher.Weights(0, random.nextDouble(0.6, 1.1), weights.donorFraction()));
  }

  private AnnotatedFace generateYawn(FaceMorpher morpher, AnnotatedFace recipient, Random random) {
    AnnotatedFace closedEyeDonor = pickSimilarPose(closedEyeDonors, recipient, random);
    AnnotatedFace openJawDonor = pickSimilarPose(openJawDonors, recipient, random);
    return morpher.morph(
        morpher.morph(recipient, closedEyeDonor, new FaceMorpher.Weights(1, 0, 0.8)),
        openJawDonor,
        new FaceMorpher.Weights(0, random.nextDouble(1, 1.25), 0.8));
  }

  /**
   * Weights {@code face} by how strongly the teacher, and its label if any, indicate {@code
   * emotion}.
   */
  private static double computeDonorWeight(AnnotatedFace face, Emotion emotion) {
    double probability = face.getTeacherProbabilities()[emotion.ordinal()];
    return probability
        * (face.label().isPresent() ? face.getMeanLabel()[emotion.ordinal()] + 0.1 : probability);
  }

  private static List<AnnotatedFace> resample(
      List<AnnotatedFace> faces, ToDoubleFunction<AnnotatedFace> weight, Random random) {
    return new WeightedSampler<>(faces, weight).draw(random);
  }

  /** Returns the {@code faces} that match {@code predicate}, or all of them if none does. */
  private static List<AnnotatedFace> filterOrKeepAll(
      List<AnnotatedFace> faces, Predicate<AnnotatedFace> predicate) {
    List<AnnotatedFace> matches = faces.stream().filter(predicate).toList();
    return matches.isEmpty() ? faces : matches;
  }

  /**
   * Returns the high-frequency fraction of the shading's energy, which is independent of skin tone.
   */
  private static double computeSharpness(AnnotatedFace face) {
    float[] luminance = new float[SHARPNESS_SIZE_PIXELS * SHARPNESS_SIZE_PIXELS];
    new Sampler(SHARPNESS_SIZE_PIXELS, 2).grey(face.image(), face.shape().region(), luminance);
    float[] shading = Shading.extract(luminance);
    float[] smoothed = Shading.smooth(shading, 3);
    double highPassEnergy = 0;
    double totalEnergy = 1e-9;
    for (int i = 0; i < shading.length; i++) {
      highPassEnergy += (shading[i] - smoothed[i]) * (shading[i] - smoothed[i]);
      totalEnergy += shading[i] * shading[i];
    }
    return highPassEnergy / totalEnergy;
  }

  private static boolean isFrontal(AnnotatedFace face) {
    return face.hasBlendshapes() && Math.abs(face.shape().pose().yaw()) < MAX_YAW_DEGREES;
  }

  /** Returns the distance between the inner lips, as a fraction of the face's size. */
  private static double computeLipGapFraction(AnnotatedFace face) {
    return Shapes.computeDistance(face.shape(), 62, 66) / face.shape().region().size();
  }

  private static AnnotatedFace pick(List<AnnotatedFace> faces, Random random) {
    return faces.get(random.nextInt(faces.size())).mirrorRandomly(random);
  }

  /** Returns the one of several random faces whose pose is nearest to {@code reference}'s. */
  static AnnotatedFace pickSimilarPose(
      List<AnnotatedFace> faces, AnnotatedFace reference, Random random) {
    return Stream.generate(() -> pick(faces, random))
        .limit(POSE_CANDIDATE_COUNT)
        .min(
            Comparator.comparingDouble(
                face -> Shapes.computePoseDistanceDegrees(face.shape(), reference.shape())))
        .orElseThrow();
  }
}
