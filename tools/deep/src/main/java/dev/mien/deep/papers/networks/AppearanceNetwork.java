package dev.mien.deep.papers.networks;

import static dev.mien.deep.nn.layers.Operation.RELU;

import dev.mien.deep.nn.layers.BatchNormalization;
import dev.mien.deep.nn.layers.Blocks;
import dev.mien.deep.nn.layers.Dense;
import dev.mien.deep.nn.layers.Layer;
import dev.mien.deep.nn.layers.Operation;
import dev.mien.deep.nn.layers.Weights;
import dev.mien.deep.nn.optim.Batches;
import dev.mien.deep.nn.optim.Stage;
import dev.mien.deep.papers.training.Recipe;

/** A small residual network whose vector serves as appearance features. */
public final class AppearanceNetwork {
  private static final int VECTOR_LENGTH = 64;

  private AppearanceNetwork() {}

  /** Returns the recipe. Its classification layer is used in training only. */
  public static Recipe createRecipe(Weights weights) {
    Layer body =
        Layer.sequence(
            Blocks.createConvolutionBlock(weights, 1, 24, 5, 2, RELU),
            Blocks.createResidualBlock(weights, 24), // 24 x 24
            Blocks.createConvolutionBlock(weights, 24, 48, 3, 2, RELU),
            Blocks.createResidualBlock(weights, 48),
            Blocks.createResidualBlock(weights, 48), // 12 x 12
            Blocks.createConvolutionBlock(weights, 48, 96, 3, 2, RELU),
            Blocks.createResidualBlock(weights, 96),
            Blocks.createResidualBlock(weights, 96), // 6 x 6
            Blocks.createConvolutionBlock(weights, 96, 128, 3, 2, RELU), // 3 x 3
            // Faces are aligned, so spatial position is informative and there is no pooling.
            Operation.FLATTEN,
            new Dense(weights, 128 * 3 * 3, VECTOR_LENGTH),
            new BatchNormalization(weights, VECTOR_LENGTH, 1),
            RELU);
    Layer classifier = Layer.sequence(body, new Dense(weights, VECTOR_LENGTH, Batches.CLASS_COUNT));
    return new Recipe(
        "appearance-cnn", body, CameraAugmenter::new, Stage.createClassification(classifier, 8));
  }
}
