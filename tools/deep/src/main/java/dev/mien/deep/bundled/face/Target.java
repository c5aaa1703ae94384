package dev.mien.deep.bundled.face;

import static dev.mien.deep.bundled.face.NetworkLayout.ACTIONS_OFFSET;
import static dev.mien.deep.bundled.face.NetworkLayout.APPEARANCE_OFFSET;
import static dev.mien.deep.bundled.face.NetworkLayout.LANDMARK_UNIT_PIXELS;
import static dev.mien.deep.bundled.face.NetworkLayout.OCCLUSION_OFFSET;
import static dev.mien.deep.bundled.face.NetworkLayout.POSE_OFFSET;
import static dev.mien.deep.bundled.face.NetworkLayout.POSE_UNIT_DEGREES;
import static dev.mien.deep.bundled.face.NetworkLayout.PRESENCE_OFFSET;
import static dev.mien.deep.nn.optim.Batches.CLASS_COUNT;

import dev.mien.Emotion;
import dev.mien.spi.FaceShape;
import dev.mien.teachers.ExpressionTeacher;
import dev.mien.training.data.Label;

/**
 * The layout of a view's training target. Up to the appearance vector, it matches the network's
 * output. Unknown parts are 0, and each distribution sums to its loss weight.
 */
final class Target {
  static final int VOTES_OFFSET = APPEARANCE_OFFSET;
  static final int ORIGINAL_LABEL_OFFSET = VOTES_OFFSET + CLASS_COUNT;
  static final int TEACHER_LABEL_OFFSET = ORIGINAL_LABEL_OFFSET + CLASS_COUNT;
  static final int TEACHER_FEATURES_OFFSET = TEACHER_LABEL_OFFSET + CLASS_COUNT;
  static final int FEATURE_WEIGHT_INDEX = TEACHER_FEATURES_OFFSET + ExpressionTeacher.FEATURE_COUNT;
  static final int SHAPE_WEIGHT_INDEX = FEATURE_WEIGHT_INDEX + 1;
  static final int ACTION_WEIGHT_INDEX = SHAPE_WEIGHT_INDEX + 1;
  static final int OCCLUSION_WEIGHT_INDEX = ACTION_WEIGHT_INDEX + 1;
  static final int LENGTH = OCCLUSION_WEIGHT_INDEX + 1;

  // About a third of the original labels are incorrect.
  private static final double LABEL_SMOOTHING = 0.1;

  private static final double MIN_YAWN_JAW_OPENING = 0.4;

  private Target() {}

  static double[] ofNoFace() {
    return new double[LENGTH];
  }

  /** Returns the target of {@code face}, whose landmarks in the view are {@code shapeInView}. */
  static double[] of(AnnotatedFace face, FaceShape shapeInView) {
    double[] target = new double[LENGTH];
    for (int point = 0; point < FaceShape.POINTS; point++) {
      target[2 * point] =
          (shapeInView.x(point) - NetworkLayout.VIEW_BOUNDS.x()) / LANDMARK_UNIT_PIXELS;
      target[2 * point + 1] =
          (shapeInView.y(point) - NetworkLayout.VIEW_BOUNDS.y()) / LANDMARK_UNIT_PIXELS;
    }
    target[POSE_OFFSET] = shapeInView.pose().yaw() / POSE_UNIT_DEGREES;
    target[POSE_OFFSET + 1] = shapeInView.pose().pitch() / POSE_UNIT_DEGREES;
    for (int i = 0; i < face.blendshapes().length; i++) {
      target[ACTIONS_OFFSET + i] = Math.sqrt(face.blendshapes()[i]);
    }
    target[PRESENCE_OFFSET] = 1;
    target[SHAPE_WEIGHT_INDEX] = face.hasBlendshapes() ? 1 : 0.4;
    target[ACTION_WEIGHT_INDEX] = face.hasBlendshapes() ? 1 : 0;
    target[OCCLUSION_WEIGHT_INDEX] = mayHideMouth(face) ? 0 : target[SHAPE_WEIGHT_INDEX];
    if (isYawn(face)) {
      writeLabel(Label.of(Emotion.NEUTRAL), target);
      System.arraycopy(target, ORIGINAL_LABEL_OFFSET, target, TEACHER_LABEL_OFFSET, CLASS_COUNT);
    } else {
      face.label().ifPresent(label -> writeLabel(label, target));
      System.arraycopy(
          face.getTeacherProbabilities(), 0, target, TEACHER_LABEL_OFFSET, CLASS_COUNT);
      for (int i = 0; i < ExpressionTeacher.FEATURE_COUNT; i++) {
        target[TEACHER_FEATURES_OFFSET + i] = face.teacherOutput()[CLASS_COUNT + i];
      }
      target[FEATURE_WEIGHT_INDEX] = 1;
    }
    return target;
  }

  /** Lowers the loss weights of a synthetic face's geometry and label, which are approximate. */
  static void discountSynthetic(double[] target) {
    target[SHAPE_WEIGHT_INDEX] *= 0.7;
    target[ACTION_WEIGHT_INDEX] *= 0.5;
    scaleRange(target, VOTES_OFFSET, TEACHER_LABEL_OFFSET, 0.5);
  }

  /** Records an {@code occlusion} from 0 for a readable face to 1 for an unreadable one. */
  static void applyOcclusion(double[] target, double occlusion) {
    target[OCCLUSION_OFFSET] = occlusion;
    target[OCCLUSION_WEIGHT_INDEX] = Math.max(target[OCCLUSION_WEIGHT_INDEX], occlusion);
    target[SHAPE_WEIGHT_INDEX] *= 1 - occlusion / 2;
    target[FEATURE_WEIGHT_INDEX] *= 1 - occlusion;
    scaleRange(target, VOTES_OFFSET, TEACHER_FEATURES_OFFSET, 1 - 0.7 * occlusion);
  }

  /**
   * Returns whether the jaw is open and the eyes are closed, other than in laughter or crying. The
   * data has no class for yawns, so both its labels and the teacher classify them as anger.
   */
  static boolean isYawn(AnnotatedFace face) {
    if (!face.hasClosedEyes() || face.getJawOpening() < MIN_YAWN_JAW_OPENING) {
      return false;
    }
    return face.label()
        .flatMap(Label::emotion)
        .filter(emotion -> emotion == Emotion.HAPPINESS || emotion == Emotion.SADNESS)
        .isEmpty();
  }

  private static void scaleRange(double[] target, int fromIndex, int toIndex, double factor) {
    for (int i = fromIndex; i < toIndex; i++) {
      target[i] *= factor;
    }
  }

  private static void writeLabel(Label label, double[] target) {
    for (Emotion emotion : Emotion.values()) {
      target[VOTES_OFFSET + emotion.ordinal()] = label.share(emotion);
      target[ORIGINAL_LABEL_OFFSET + emotion.ordinal()] =
          LABEL_SMOOTHING / CLASS_COUNT
              + (emotion.label().equals(label.original()) ? 1 - LABEL_SMOOTHING : 0);
    }
  }

  /** Many such photos have a hand over the mouth, so they are excluded from the occlusion loss. */
  private static boolean mayHideMouth(AnnotatedFace face) {
    return face.getJawOpening() < 0.2
        && face.label()
            .flatMap(label -> Emotion.ofLabel(label.original()))
            .filter(it -> it == Emotion.SADNESS || it == Emotion.FEAR || it == Emotion.SURPRISE)
            .isPresent();
  }
}
