package dev.mien.deep.bundled.face;

import java.util.List;

/**
 * The training data of the face network.
 *
 * @param labeled faces with an expression label
 * @param heldOut labeled faces that are excluded from training, for fitting the thresholds
 * @param unlabeled sharp color faces, which only the teachers have labeled
 * @param synthetic the {@link TransferSet}, in grayscale
 * @param pairs resting and expressive images of the same person, for training the classifiers
 * @param masks cutouts of face masks
 * @param hands cutouts of hands
 */
public record FaceData(
    List<AnnotatedFace> labeled,
    List<AnnotatedFace> heldOut,
    List<AnnotatedFace> unlabeled,
    List<AnnotatedFace> synthetic,
    List<ExpressionPair> pairs,
    List<Cutout> masks,
    List<Cutout> hands) {}
