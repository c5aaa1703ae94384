package dev.mien.deep.papers.networks;

import static dev.mien.deep.nn.layers.Blocks.createConvolutionBlock;
import static dev.mien.deep.nn.layers.Layer.sequence;
import static dev.mien.deep.nn.layers.Operation.RELU6;
import static dev.mien.deep.nn.optim.Batches.CLASS_COUNT;

import dev.mien.deep.nn.layers.BatchNormalization;
import dev.mien.deep.nn.layers.Branches;
import dev.mien.deep.nn.layers.Convolution;
import dev.mien.deep.nn.layers.Dense;
import dev.mien.deep.nn.layers.Layer;
import dev.mien.deep.nn.layers.Operation;
import dev.mien.deep.nn.layers.Weights;
import dev.mien.deep.nn.optim.Stage;
import dev.mien.deep.papers.training.Augmentation;
import dev.mien.deep.papers.training.Recipe;
import dev.mien.training.internal.augment.CropTransform;

/**
 * Sreelakshmi and Sumithra: Facial Expression Recognition robust to partial Occlusion using
 * MobileNet. Seven narrow blocks on 48 pixels replace their 17 on 224, and are trained from scratch
 * instead of from ImageNet weights.
 */
public final class Sreelakshmi {
  private static final int EXPANSION_FACTOR = 6;
  private static final double MAX_SHIFT_FRACTION = 0.06;

  private static final Augmentation SHIFTS_AND_FLIPS =
      Augmentation.ofCropTransforms(random ->
          new CropTransform(
              random.nextDouble(-MAX_SHIFT_FRACTION, MAX_SHIFT_FRACTION),
              random.nextDouble(-MAX_SHIFT_FRACTION, MAX_SHIFT_FRACTION),
              1,
              0,
              random.nextBoolean()));

  private Sreelakshmi() {}

  /** Returns MobileNetV2, trained with occlusion augmentation if {@code occluded} is true. */
  public static Recipe createMobileNet(Weights weights, boolean occluded) {
    Layer network =
        sequence(
            createConvolutionBlock(weights, 1, 32, 3, 2, RELU6), // 24 x 24
            createDepthwiseSeparable(weights, 32, 16, 2),
            createInvertedResidual(weights, 16, 16, 1), // 12 x 12
            createInvertedResidual(weights, 16, 32, 2),
            createInvertedResidual(weights, 32, 32, 1), // 6 x 6
            createInvertedResidual(weights, 32, 64, 2),
            createInvertedResidual(weights, 64, 64, 1),
            createInvertedResidual(weights, 64, 64, 1), // 3 x 3
            createConvolutionBlock(weights, 64, 256, 1, 1, RELU6),
            Operation.GLOBAL_AVERAGE_POOL,
            Operation.FLATTEN,
            new Dense(weights, 256, CLASS_COUNT));
    return new Recipe(
        occluded ? "mobilenet-v2 occluded" : "mobilenet-v2 clear",
        network,
        occluded ? SHIFTS_AND_FLIPS.withOcclusion() : SHIFTS_AND_FLIPS,
        Stage.createClassification(network, 12));
  }

  private static Layer createInvertedResidual(
      Weights weights, int inputChannels, int outputChannels, int stride) {
    Layer block =
        sequence(
            createConvolutionBlock(
                weights, inputChannels, EXPANSION_FACTOR * inputChannels, 1, 1, RELU6),
            createDepthwiseSeparable(
                weights, EXPANSION_FACTOR * inputChannels, outputChannels, stride));
    return inputChannels == outputChannels && stride == 1 ? Branches.residual(block) : block;
  }

  /**
   * A linear bottleneck: an activation after the projection would lose information in its few
   * channels.
   */
  private static Layer createDepthwiseSeparable(
      Weights weights, int inputChannels, int outputChannels, int stride) {
    return sequence(
        Convolution.depthwise(weights, inputChannels, stride),
        new BatchNormalization(weights, inputChannels, 1),
        RELU6,
        createConvolutionBlock(weights, inputChannels, outputChannels, 1, 1, sequence()));
  }
}
