package dev.mien.deep.papers.networks;

import static dev.mien.deep.nn.layers.Blocks.createHiddenLayer;
import static dev.mien.deep.nn.layers.Blocks.createPoolingBlock;
import static dev.mien.deep.nn.layers.Layer.sequence;
import static dev.mien.deep.nn.layers.Operation.RELU;
import static dev.mien.deep.nn.optim.Batches.CLASS_COUNT;

import ai.djl.ndarray.NDArray;
import dev.mien.deep.nn.layers.BatchNormalization;
import dev.mien.deep.nn.layers.Dense;
import dev.mien.deep.nn.layers.Layer;
import dev.mien.deep.nn.layers.Operation;
import dev.mien.deep.nn.layers.PrototypeClassifier;
import dev.mien.deep.nn.layers.View;
import dev.mien.deep.nn.layers.ViewResampler;
import dev.mien.deep.nn.layers.Weights;
import dev.mien.deep.nn.optim.Stage;
import dev.mien.deep.papers.training.Augmentation;
import dev.mien.deep.papers.training.Recipe;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;

/**
 * Dachapally: Facial Emotion Detection Using Convolutional Neural Networks and Representational
 * Autoencoder Units.
 *
 * <p>The autoencoder has 1,024 inputs, a hidden layer of 700 units and a code of 500; the paper has
 * 4,096, 2,800, and 300 or 500. One autoencoder is trained on all faces, because the codes of
 * separate ones are not comparable. A prototype is an emotion's mean code. The paper tests each
 * patch separately.
 */
public final class Dachapally {
  private static final int INPUT_SIZE_PIXELS = 32;
  private static final int PIXEL_COUNT = INPUT_SIZE_PIXELS * INPUT_SIZE_PIXELS;
  // The paper's 2,800 for 4,096 pixels, in proportion.
  private static final int HIDDEN_UNIT_COUNT = 700;
  private static final int CODE_LENGTH = 500;
  private static final double COSINE_LOGIT_SCALE = 10;

  private static final double FACE_SIZE_PIXELS = 64;
  private static final int PATCH_SIZE_PIXELS = 48;
  private static final int PATCHES_PER_AXIS = 4;
  private static final int FILTER_COUNT = 10;

  private Dachapally() {}

  /** Returns an autoencoder with one hidden layer, whose codes are matched with prototypes. */
  public static Recipe createShallowRau(Weights weights) {
    return createRau(
        "rau shallow",
        weights,
        createCodeLayer(weights, PIXEL_COUNT),
        new Dense(weights, CODE_LENGTH, PIXEL_COUNT));
  }

  /** Returns an autoencoder with an additional hidden layer on each side of the code. */
  public static Recipe createDeepRau(Weights weights) {
    return createRau(
        "rau deep",
        weights,
        sequence(
            createHiddenLayer(weights, PIXEL_COUNT, HIDDEN_UNIT_COUNT),
            createCodeLayer(weights, HIDDEN_UNIT_COUNT)),
        sequence(
            createHiddenLayer(weights, CODE_LENGTH, HIDDEN_UNIT_COUNT),
            new Dense(weights, HIDDEN_UNIT_COUNT, PIXEL_COUNT)));
  }

  /**
   * Returns the 8-layer CNN, which is trained on 16 patches per face and classifies the center
   * patch.
   */
  public static Recipe createPatchCnn(Weights weights) {
    List<View.Span> spans =
        IntStream.range(0, PATCHES_PER_AXIS)
            .mapToObj(i -> createPatchSpan(i / (PATCHES_PER_AXIS - 1.0)))
            .toList();
    List<View> patches =
        spans.stream()
            .flatMap(vertical -> spans.stream().map(horizontal -> new View(horizontal, vertical)))
            .toList();
    Layer cnn =
        sequence(
            createPoolingBlock(weights, 1, FILTER_COUNT, 5, RELU), // 22 x 22
            createPoolingBlock(weights, FILTER_COUNT, FILTER_COUNT, 3, RELU), // 10 x 10
            createPoolingBlock(weights, FILTER_COUNT, FILTER_COUNT, 3, RELU), // 4 x 4
            Operation.FLATTEN,
            createHiddenLayer(weights, FILTER_COUNT * 4 * 4, 128),
            new Dense(weights, 128, CLASS_COUNT));
    return new Recipe(
        "patch-cnn",
        sequence(
            new ViewResampler(
                weights,
                PATCH_SIZE_PIXELS,
                List.of(new View(createPatchSpan(0.5), createPatchSpan(0.5)))),
            cnn),
        Augmentation.NONE,
        Stage.createClassification(
            sequence(new ViewResampler(weights, PATCH_SIZE_PIXELS, patches), cnn), 16));
  }

  private static Recipe createRau(String name, Weights weights, Layer encoder, Layer decoder) {
    Layer pixels =
        sequence(ViewResampler.createResize(weights, INPUT_SIZE_PIXELS), Operation.FLATTEN);
    Layer autoencoder = sequence(encoder, decoder);
    Layer codes = sequence(pixels, encoder);
    PrototypeClassifier prototypes = new PrototypeClassifier(weights, CODE_LENGTH);
    BinaryOperator<NDArray> reconstructionError =
        (faces, _) -> {
          NDArray original = pixels.forward(faces, false);
          return autoencoder.forward(original, true).sub(original).square().mean();
        };
    return new Recipe(
        name,
        sequence(codes, prototypes, Operation.times(COSINE_LOGIT_SCALE)),
        Augmentation.NONE,
        new Stage("Training the autoencoder", reconstructionError, autoencoder.getParameters(), 8),
        new Stage(
            "Averaging the codes",
            (faces, votes) -> prototypes.accumulate(codes.forward(faces, false), votes),
            List.of(),
            1));
  }

  /**
   * The code is centered, because cosine similarity would otherwise be dominated by the mean face.
   */
  private static Layer createCodeLayer(Weights weights, int inputLength) {
    return sequence(
        new Dense(weights, inputLength, CODE_LENGTH),
        new BatchNormalization(weights, CODE_LENGTH, 0.5f),
        Operation.TANH);
  }

  /** Returns the patch whose offset is {@code fraction} of the maximum offset. */
  private static View.Span createPatchSpan(double fraction) {
    double start = Math.round(fraction * (FACE_SIZE_PIXELS - PATCH_SIZE_PIXELS));
    return View.Span.crop(start / FACE_SIZE_PIXELS, (start + PATCH_SIZE_PIXELS) / FACE_SIZE_PIXELS);
  }
}
