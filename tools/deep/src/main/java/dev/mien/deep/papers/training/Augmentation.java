package dev.mien.deep.papers.training;

import dev.mien.impl.model.AppearanceCropper;
import dev.mien.training.internal.augment.Augmenter;
import dev.mien.training.internal.augment.CropTransform;
import dev.mien.training.internal.measure.TrainingImage;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/** A data augmentation policy, which turns faces into training crops. */
@FunctionalInterface
public interface Augmentation {
  /** No augmentation: the crop that is used at inference. */
  Augmentation NONE = ofCropTransforms(_ -> CropTransform.IDENTITY);

  /** Generates one epoch's crops. Not thread-safe. */
  @FunctionalInterface
  interface CropGenerator {
    /**
     * Writes gray levels in [0, 255] to {@code crop}, and returns the target class distribution.
     */
    double[] generateCrop(TrainingImage face, float[] crop);
  }

  /** Starts an epoch over {@code faces} that takes all its randomness from {@code random}. */
  CropGenerator createGenerator(List<TrainingImage> faces, Random random);

  /** Returns an augmentation that samples a geometric transform for each crop. */
  static Augmentation ofCropTransforms(Function<Random, CropTransform> transformSampler) {
    return (_, random) -> {
      AppearanceCropper cropper = new AppearanceCropper();
      return (face, crop) -> {
        transformSampler.apply(random).extractCrop(cropper, face.image(), face.region(), crop);
        return face.label().shares();
      };
    };
  }

  /** Returns this augmentation followed by random occlusion. */
  default Augmentation withOcclusion() {
    return (faces, random) -> {
      CropGenerator baseGenerator = createGenerator(faces, random);
      Augmenter augmenter = new Augmenter(random);
      return (face, crop) -> {
        double[] target = baseGenerator.generateCrop(face, crop);
        augmenter.occlude(crop);
        return target;
      };
    };
  }
}
