package dev.mien.deep.papers.networks;

import static dev.mien.deep.nn.layers.Blocks.createPoolingBlock;
import static dev.mien.deep.nn.layers.Layer.sequence;
import static dev.mien.deep.nn.layers.Operation.FLATTEN;
import static dev.mien.deep.nn.layers.Operation.TANH;
import static dev.mien.deep.nn.optim.Batches.CLASS_COUNT;

import ai.djl.ndarray.NDArray;
import ai.djl.nn.Activation;
import dev.mien.deep.nn.layers.BatchNormalization;
import dev.mien.deep.nn.layers.Dense;
import dev.mien.deep.nn.layers.HistogramEqualization;
import dev.mien.deep.nn.layers.Layer;
import dev.mien.deep.nn.layers.Operation;
import dev.mien.deep.nn.layers.Rbm;
import dev.mien.deep.nn.layers.ViewResampler;
import dev.mien.deep.nn.layers.Weights;
import dev.mien.deep.nn.optim.Stage;
import dev.mien.deep.papers.training.Augmentation;
import dev.mien.deep.papers.training.Recipe;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;

/**
 * Neagoe, Bărar, Sebe and Robitu: A Deep Learning Approach for Subject Independent Emotion
 * Recognition from Facial Expressions. All inputs are histogram-equalized. Our copy lacks the
 * tables of layers, so their sizes are our choice. The input is 48 pixels wide for the CNNs and 32
 * for the others; the paper's is 128.
 */
public final class Neagoe {
  private static final int INPUT_SIZE_PIXELS = 32;
  private static final int[] DBN_UNIT_COUNTS = {
    INPUT_SIZE_PIXELS * INPUT_SIZE_PIXELS, 500, 500, 500
  };

  private Neagoe() {}

  /** Returns the CNN with two convolutions. */
  public static Recipe createCnn1(Weights weights) {
    Layer network =
        sequence(
            HistogramEqualization.createLayer(weights),
            createPoolingBlock(weights, 1, 16, 5, TANH), // 22 x 22
            createPoolingBlock(weights, 16, 32, 5, TANH), // 9 x 9
            FLATTEN,
            new Dense(weights, 32 * 9 * 9, CLASS_COUNT));
    return new Recipe(
        "cnn1",
        network,
        Augmentation.NONE,
        Stage.createClassification(network, 8).withLearningRateFactor(0.4));
  }

  /** Returns the CNN with three convolutions and a hidden layer. */
  public static Recipe createCnn2(Weights weights) {
    Layer network =
        sequence(
            HistogramEqualization.createLayer(weights),
            createPoolingBlock(weights, 1, 16, 5, TANH), // 22 x 22
            createPoolingBlock(weights, 16, 48, 3, TANH), // 10 x 10
            createPoolingBlock(weights, 48, 96, 3, TANH), // 4 x 4
            FLATTEN,
            new Dense(weights, 96 * 4 * 4, 128),
            TANH,
            new Dense(weights, 128, CLASS_COUNT));
    return new Recipe("cnn2", network, Augmentation.NONE, Stage.createClassification(network, 8));
  }

  /**
   * Returns the deep belief network: greedy layer-wise RBM pretraining, then supervised
   * fine-tuning.
   */
  public static Recipe createDbn(Weights weights) {
    List<Stage> stages = new ArrayList<>();
    Layer stack = createInputLayer(weights);
    for (int level = 1; level < DBN_UNIT_COUNTS.length; level++) {
      Layer lowerLayers = stack;
      Rbm rbm = new Rbm(weights, DBN_UNIT_COUNTS[level - 1], DBN_UNIT_COUNTS[level]);
      stages.add(
          new Stage(
                  "Pretraining RBM " + level,
                  (faces, _) ->
                      rbm.computeContrastiveDivergenceLoss(lowerLayers.forward(faces, false)),
                  rbm.getParameters(),
                  3)
              .asPretraining());
      stack = sequence(lowerLayers, rbm.toLayer());
    }
    Layer network =
        sequence(
            stack, new Dense(weights, DBN_UNIT_COUNTS[DBN_UNIT_COUNTS.length - 1], CLASS_COUNT));
    stages.add(Stage.createClassification(network, 20));
    return new Recipe("dbn", network, Augmentation.NONE, stages);
  }

  /**
   * Returns the paper's baseline: one-vs-rest linear SVMs on pixels, with the squared hinge loss.
   */
  public static Recipe createPixelSvm(Weights weights) {
    Layer margins =
        sequence(
            createInputLayer(weights),
            new BatchNormalization(weights, INPUT_SIZE_PIXELS * INPUT_SIZE_PIXELS, 0.2f),
            new Dense(weights, INPUT_SIZE_PIXELS * INPUT_SIZE_PIXELS, CLASS_COUNT));
    BinaryOperator<NDArray> squaredHinge =
        (faces, votes) -> {
          NDArray margin = margins.forward(faces, true);
          NDArray positiveLoss = Activation.relu(margin.neg().add(1)).square().mul(votes);
          NDArray negativeLoss = Activation.relu(margin.add(1)).square().mul(votes.neg().add(1));
          return positiveLoss.add(negativeLoss).mean();
        };
    return new Recipe(
        "pixel-svm",
        sequence(margins, Operation.times(3)),
        Augmentation.NONE,
        new Stage("Training the SVMs", squaredHinge, margins.getParameters(), 6)
            .withLearningRateFactor(0.4));
  }

  private static Layer createInputLayer(Weights weights) {
    return sequence(
        ViewResampler.createResize(weights, INPUT_SIZE_PIXELS),
        HistogramEqualization.createLayer(weights),
        FLATTEN);
  }
}
