package dev.mien.deep.bundled.face;

import dev.mien.Emotion;
import dev.mien.impl.image.Mirror;
import dev.mien.impl.math.Vectors;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import dev.mien.spi.Sampler;
import dev.mien.teachers.ExpressionTeacher;
import dev.mien.training.data.Label;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A training face with its annotations.
 *
 * @param image a close-up of the face
 * @param shape the landmark teacher's landmarks and pose
 * @param blendshapes the landmark teacher's blendshapes; all 0 if it found no face
 * @param label the expression label, if the data set has one
 * @param teacherOutput the logits and pooled features of the {@link ExpressionTeacher}
 */
public record AnnotatedFace(
    Pixels image,
    FaceShape shape,
    float[] blendshapes,
    Optional<Label> label,
    float[] teacherOutput) {
  private static final int BLINK_LEFT_INDEX = 9;
  private static final int BLINK_RIGHT_INDEX = 10;
  private static final int JAW_OPEN_INDEX = 25;

  // The blendshapes of the jaw and lips are consecutive.
  private static final int FIRST_LOWER_FACE_INDEX = 23;
  private static final int LAST_LOWER_FACE_INDEX = 49;

  private static final double DISTILLATION_TEMPERATURE = 2;

  /** For each blendshape, the index of its counterpart in a mirror image. */
  private static final int[] MIRRORED_INDEX = {
    0, 2, 1, 3, 5, 4, 6, 8, 7, // brows and cheeks
    10, 9, 12, 11, 14, 13, 16, 15, 18, 17, 20, 19, 22, 21, // eyes
    23, 26, 25, 24, // jaw
    27, 29, 28, 31, 30, 32, 39, 35, 34, 37, 36, 38, 33, 40, 41, 42, 43, 45, 44, 47, 46, 49,
    48, // lips
    51, 50, // nose
  };

  /** Creates a face that the expression teacher has not labeled yet. */
  public AnnotatedFace(Pixels image, FaceShape shape, float[] blendshapes, Optional<Label> label) {
    this(image, shape, blendshapes, label, new float[ExpressionTeacher.OUTPUT_LENGTH]);
  }

  /** Returns false if the landmark teacher found no face, so that the shape is approximate. */
  boolean hasBlendshapes() {
    return IntStream.range(0, blendshapes.length).anyMatch(i -> blendshapes[i] != 0);
  }

  /** Returns whether the label's votes and its original class both indicate a neutral face. */
  boolean isNeutral() {
    return hasBlendshapes() && getMeanLabel()[Emotion.NEUTRAL.ordinal()] >= 0.85;
  }

  boolean hasClosedEyes() {
    return Math.min(blendshapes[BLINK_LEFT_INDEX], blendshapes[BLINK_RIGHT_INDEX]) > 0.5;
  }

  /** Returns the opening of the jaw, from 0 to 1. */
  double getJawOpening() {
    return blendshapes[JAW_OPEN_INDEX];
  }

  /** Returns the mean of the label's vote distribution and its one-hot original class. */
  double[] getMeanLabel() {
    Label votes = label.orElseThrow();
    return Vectors.interpolate(votes.shares(), Label.of(votes.original()).shares(), 0.5);
  }

  /** Returns the expression teacher's distribution over the emotions, softened for distillation. */
  double[] getTeacherProbabilities() {
    double[] probabilities = new double[Emotion.LABELS.size()];
    Arrays.setAll(probabilities, i -> teacherOutput[i] / DISTILLATION_TEMPERATURE);
    Vectors.softmax(probabilities);
    return probabilities;
  }

  AnnotatedFace withImage(Pixels newImage, FaceShape newShape) {
    return new AnnotatedFace(newImage, newShape, blendshapes, label, teacherOutput);
  }

  AnnotatedFace withLabel(Optional<Label> newLabel) {
    return new AnnotatedFace(image, shape, blendshapes, newLabel, teacherOutput);
  }

  AnnotatedFace withTeacherOutput(float[] output) {
    return new AnnotatedFace(image, shape, blendshapes, label, output);
  }

  /**
   * Interpolates the annotations toward those of {@code donor}, separately for the upper and the
   * lower face. The result has no label.
   */
  AnnotatedFace mixAnnotations(AnnotatedFace donor, double upperFraction, double lowerFraction) {
    float[] mixed = new float[blendshapes.length];
    for (int i = 0; i < mixed.length; i++) {
      boolean isLower = i >= FIRST_LOWER_FACE_INDEX && i <= LAST_LOWER_FACE_INDEX;
      double change =
          (isLower ? lowerFraction : upperFraction) * (donor.blendshapes[i] - blendshapes[i]);
      mixed[i] = (float) Math.clamp(blendshapes[i] + change, 0, 1);
    }
    float[] output = teacherOutput.clone();
    for (int i = 0; i < output.length; i++) {
      output[i] +=
          (float) (upperFraction + lowerFraction) / 2 * (donor.teacherOutput[i] - output[i]);
    }
    return new AnnotatedFace(image, shape, mixed, Optional.empty(), output);
  }

  /** Returns this face or its mirror image, with equal probability. */
  AnnotatedFace mirrorRandomly(Random random) {
    return random.nextBoolean() ? this : mirror();
  }

  AnnotatedFace mirror() {
    Mirror mirror = new Mirror(image);
    float[] swapped = new float[blendshapes.length];
    for (int i = 0; i < swapped.length; i++) {
      swapped[i] = blendshapes[MIRRORED_INDEX[i]];
    }
    return new AnnotatedFace(mirror, mirror.reflect(shape), swapped, label, teacherOutput);
  }

  /** Returns the luminance of the image, warped so that its landmarks are at {@code target}. */
  float[] warpLuminance(int samplingSizePixels, Warp warp, FaceShape target) {
    Region bounds = Region.around(image);
    float[] luminance = new float[samplingSizePixels * samplingSizePixels];
    new Sampler(samplingSizePixels, 2).grey(image, bounds, luminance);
    FaceShape source = shape.moved(bounds, Shapes.getBounds(samplingSizePixels));
    return warp.setMapping(source, target).apply(luminance);
  }
}
