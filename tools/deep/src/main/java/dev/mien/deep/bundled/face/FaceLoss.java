package dev.mien.deep.bundled.face;

import static dev.mien.deep.bundled.face.NetworkLayout.ACTIONS_OFFSET;
import static dev.mien.deep.bundled.face.NetworkLayout.LANDMARKS_OFFSET;
import static dev.mien.deep.bundled.face.NetworkLayout.OCCLUSION_OFFSET;
import static dev.mien.deep.bundled.face.NetworkLayout.POSE_OFFSET;
import static dev.mien.deep.bundled.face.NetworkLayout.PRESENCE_OFFSET;
import static dev.mien.deep.nn.layers.Torch.times;
import static dev.mien.deep.nn.optim.Batches.CLASS_COUNT;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import dev.mien.teachers.ExpressionTeacher;

/** The multi-task loss: a weighted sum of the loss of every head. */
final class FaceLoss {
  private static final float LANDMARK_LOSS_WEIGHT = 8;
  private static final float OPENING_LOSS_WEIGHT = 4;
  private static final float POSE_LOSS_WEIGHT = 1;
  private static final float ACTION_LOSS_WEIGHT = 8;
  private static final float PRESENCE_LOSS_WEIGHT = 2;
  private static final float OCCLUSION_LOSS_WEIGHT = 1;
  private static final float VOTES_LOSS_WEIGHT = 1;
  private static final float ORIGINAL_LOSS_WEIGHT = 0.5f;
  private static final float TEACHER_LOSS_WEIGHT = 2;
  private static final float FEATURE_LOSS_WEIGHT = 2;

  /**
   * Pairs of upper and lower landmarks on the eyelids and lips. A blink moves them by only a pixel
   * or two, so their distances have their own loss term.
   */
  private static final int[][] OPENING_LANDMARK_PAIRS = {
    {37, 41}, {38, 40}, {43, 47}, {44, 46}, {61, 67}, {62, 66}, {63, 65}
  };

  private static final int[] BATCH_AXIS = {0};

  private FaceLoss() {}

  /**
   * Returns the loss of a batch.
   *
   * @param outputs the network's outputs
   * @param predictions the expression head's outputs, which correspond to the targets from {@link
   *     Target#VOTES_OFFSET} through the teacher's last feature
   */
  static NDArray compute(NDArray outputs, NDArray predictions, NDArray targets) {
    NDArray occlusionLoss =
        computeBinaryCrossEntropy(outputs, targets, OCCLUSION_OFFSET)
            .mul(getColumn(targets, Target.OCCLUSION_WEIGHT_INDEX));
    return computeGeometryLoss(outputs, targets)
        .add(
            times(
                computeBinaryCrossEntropy(outputs, targets, PRESENCE_OFFSET).mean(),
                PRESENCE_LOSS_WEIGHT))
        .add(times(occlusionLoss.mean(), OCCLUSION_LOSS_WEIGHT))
        .add(
            times(
                computeCrossEntropy(predictions, targets, Target.VOTES_OFFSET), VOTES_LOSS_WEIGHT))
        .add(
            times(
                computeCrossEntropy(predictions, targets, Target.ORIGINAL_LABEL_OFFSET),
                ORIGINAL_LOSS_WEIGHT))
        .add(
            times(
                computeCrossEntropy(predictions, targets, Target.TEACHER_LABEL_OFFSET),
                TEACHER_LOSS_WEIGHT))
        .add(times(computeFeatureLoss(predictions, targets), FEATURE_LOSS_WEIGHT));
  }

  private static NDArray computeGeometryLoss(NDArray outputs, NDArray targets) {
    NDArray errors =
        getColumns(outputs, 0, PRESENCE_OFFSET)
            .sub(getColumns(targets, 0, PRESENCE_OFFSET))
            .mul(getColumn(targets, Target.SHAPE_WEIGHT_INDEX));
    NDArray landmarkErrors = getColumns(errors, LANDMARKS_OFFSET, POSE_OFFSET);
    NDArray actionErrors =
        getColumns(errors, ACTIONS_OFFSET, PRESENCE_OFFSET)
            .mul(getColumn(targets, Target.ACTION_WEIGHT_INDEX));
    return times(landmarkErrors.abs().mean(), LANDMARK_LOSS_WEIGHT)
        .add(
            times(
                landmarkErrors.matMul(createOpeningMatrix(errors)).abs().mean(),
                OPENING_LOSS_WEIGHT))
        .add(times(getColumns(errors, POSE_OFFSET, ACTIONS_OFFSET).abs().mean(), POSE_LOSS_WEIGHT))
        .add(times(actionErrors.abs().mean(), ACTION_LOSS_WEIGHT));
  }

  /** Returns the matrix that maps landmark coordinates to the height of each opening. */
  private static NDArray createOpeningMatrix(NDArray reference) {
    float[] matrix = new float[POSE_OFFSET * OPENING_LANDMARK_PAIRS.length];
    for (int i = 0; i < OPENING_LANDMARK_PAIRS.length; i++) {
      matrix[(2 * OPENING_LANDMARK_PAIRS[i][0] + 1) * OPENING_LANDMARK_PAIRS.length + i] = -1;
      matrix[(2 * OPENING_LANDMARK_PAIRS[i][1] + 1) * OPENING_LANDMARK_PAIRS.length + i] = 1;
    }
    return reference
        .getManager()
        .create(matrix, new Shape(POSE_OFFSET, OPENING_LANDMARK_PAIRS.length));
  }

  /** Returns the weighted mean cross-entropy with the distribution at {@code offset}. */
  private static NDArray computeCrossEntropy(NDArray predictions, NDArray targets, int offset) {
    int start = offset - Target.VOTES_OFFSET;
    NDArray distributions = getColumns(targets, offset, offset + CLASS_COUNT);
    NDArray logProbabilities = getColumns(predictions, start, start + CLASS_COUNT).logSoftmax(1);
    return logProbabilities.mul(distributions).sum().div(distributions.sum()).neg();
  }

  /** Returns the mean squared error on the teacher's features, standardized over the batch. */
  private static NDArray computeFeatureLoss(NDArray predictions, NDArray targets) {
    NDArray weights = getColumn(targets, Target.FEATURE_WEIGHT_INDEX);
    NDArray features =
        getColumns(targets, Target.TEACHER_FEATURES_OFFSET, Target.FEATURE_WEIGHT_INDEX);
    NDArray mean = features.mul(weights).sum(BATCH_AXIS, true).div(weights.sum());
    NDArray centered = features.sub(mean).mul(weights);
    NDArray standardized = centered.div(centered.square().mean().add(1e-8f).sqrt());
    int start = Target.TEACHER_FEATURES_OFFSET - Target.VOTES_OFFSET;
    NDArray predicted = getColumns(predictions, start, start + ExpressionTeacher.FEATURE_COUNT);
    NDArray errors = predicted.mul(weights).sub(standardized);
    return errors.mul(errors).mean();
  }

  private static NDArray computeBinaryCrossEntropy(NDArray outputs, NDArray targets, int index) {
    NDArray logit = getColumn(outputs, index);
    return Activation.softPlus(logit).sub(logit.mul(getColumn(targets, index)));
  }

  private static NDArray getColumn(NDArray batch, int index) {
    return getColumns(batch, index, index + 1);
  }

  private static NDArray getColumns(NDArray batch, int from, int to) {
    return batch.get(":, {}:{}", from, to);
  }
}
