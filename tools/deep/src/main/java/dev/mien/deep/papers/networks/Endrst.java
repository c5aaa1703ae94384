package dev.mien.deep.papers.networks;

import static dev.mien.deep.nn.layers.Blocks.createConvolutionBlock;
import static dev.mien.deep.nn.layers.Blocks.createHiddenLayer;
import static dev.mien.deep.nn.layers.Layer.sequence;
import static dev.mien.deep.nn.layers.Operation.RELU;
import static dev.mien.deep.nn.optim.Batches.CLASS_COUNT;

import dev.mien.deep.nn.layers.Branches;
import dev.mien.deep.nn.layers.Dense;
import dev.mien.deep.nn.layers.Layer;
import dev.mien.deep.nn.layers.Lstm;
import dev.mien.deep.nn.layers.Operation;
import dev.mien.deep.nn.layers.Weights;
import dev.mien.deep.nn.optim.Stage;
import dev.mien.deep.papers.training.Augmentation;
import dev.mien.deep.papers.training.Recipe;
import dev.mien.impl.wrapper.Wrappers;
import dev.mien.training.internal.augment.CropTransform;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;

/**
 * The networks of Endršt's master's thesis (CTU Prague, 2018), section 5.4, made small enough for
 * two cores.
 *
 * <p>The LSTM and its dense layer have 128 units each; the thesis has 1,024. Four Inception modules
 * of up to 128 channels replace Inception V3, and a first stage with a temporary head replaces
 * pretraining on ImageNet. The LSTM's input is the last block's output, reduced by PCA.
 */
public final class Endrst {
  private static final int HIDDEN_SIZE = 128;
  private static final int VECTOR_LENGTH = 128;
  private static final int HEAD_UNIT_COUNT = 1024;
  private static final double MAX_ROTATION_RADIANS = Math.toRadians(20);

  private static final Augmentation ROTATIONS_AND_FLIPS =
      Augmentation.ofCropTransforms(random ->
          new CropTransform(
              0,
              0,
              1,
              random.nextDouble(-MAX_ROTATION_RADIANS, MAX_ROTATION_RADIANS),
              random.nextBoolean()));

  private Endrst() {}

  /** Returns the LSTM, whose input is a sequential wrapper's row of {@code inputLength} values. */
  public static Recipe createLstm(Weights weights, int inputLength) {
    int featureCount = inputLength / Wrappers.SEQUENCE_STEPS;
    Layer network =
        sequence(
            // The features' total variance is 1, but the gates expect 1 for each feature.
            Operation.times(Math.sqrt(featureCount)),
            new Lstm(weights, Wrappers.SEQUENCE_STEPS, featureCount, HIDDEN_SIZE),
            Operation.dropout(0.5f),
            createHiddenLayer(weights, HIDDEN_SIZE, HIDDEN_SIZE),
            new Dense(weights, HIDDEN_SIZE, CLASS_COUNT));
    return new Recipe("lstm", network, Augmentation.NONE, Stage.createClassification(network, 4));
  }

  /** Returns the Inception network, from a face to logits. */
  public static Recipe createInception(Weights weights) {
    return createInception(weights, Layer::sequence);
  }

  /**
   * Returns the Inception network without its head in the export, as an LSTM's feature extractor.
   */
  public static Recipe createInceptionEmbedding(Weights weights) {
    return createInception(weights, (body, _) -> body);
  }

  private static Recipe createInception(Weights weights, BinaryOperator<Layer> selectExported) {
    Layer lower =
        sequence(
            createConvolutionBlock(weights, 1, 24, 5, 2, RELU),
            createConvolutionBlock(weights, 24, 48, 3, 2, RELU),
            createInceptionModule(weights, 48, 64), // 12 x 12
            Operation.createHalvingMaxPool(),
            createInceptionModule(weights, 64, 128)); // 6 x 6
    Layer upper =
        sequence(
            createInceptionModule(weights, 128, 128),
            createInceptionModule(weights, 128, VECTOR_LENGTH),
            Operation.GLOBAL_AVERAGE_POOL,
            Operation.FLATTEN);
    Layer body = sequence(lower, upper);
    Layer head =
        sequence(
            createHiddenLayer(weights, VECTOR_LENGTH, HEAD_UNIT_COUNT),
            Operation.dropout(0.5f),
            createHiddenLayer(weights, HEAD_UNIT_COUNT, HEAD_UNIT_COUNT),
            new Dense(weights, HEAD_UNIT_COUNT, CLASS_COUNT));
    Layer network = sequence(body, head);
    // Replaces pretraining on ImageNet, whose head the thesis also discards.
    Layer pretrainingNetwork = sequence(body, new Dense(weights, VECTOR_LENGTH, CLASS_COUNT));
    return new Recipe(
        "inception",
        selectExported.apply(body, head),
        ROTATIONS_AND_FLIPS,
        Stage.createClassification(pretrainingNetwork, 12).asPretraining(),
        Stage.createClassification(network, 1)
            .withTrainedLayers("Training the head", head)
            .withLearningRateFactor(0.3),
        Stage.createClassification(network, 2)
            .withTrainedLayers("Training the upper blocks", sequence(upper, head))
            .withLearningRateFactor(0.2));
  }

  /** As in Inception V3, two 3×3 convolutions replace a 5×5 one. */
  private static Layer createInceptionModule(
      Weights weights, int inputChannels, int outputChannels) {
    int branchChannels = outputChannels / 4;
    Supplier<Layer> convolution1x1 =
        () -> createConvolutionBlock(weights, inputChannels, branchChannels, 1, 1, RELU);
    Supplier<Layer> convolution3x3 =
        () -> createConvolutionBlock(weights, branchChannels, branchChannels, 3, 1, RELU);
    return Branches.concatenate(
        convolution1x1.get(),
        sequence(convolution1x1.get(), convolution3x3.get()),
        sequence(convolution1x1.get(), convolution3x3.get(), convolution3x3.get()),
        sequence(Operation.createMaxPool(3, 1, 1), convolution1x1.get()));
  }
}
