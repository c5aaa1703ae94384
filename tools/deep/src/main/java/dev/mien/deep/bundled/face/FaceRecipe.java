package dev.mien.deep.bundled.face;

import static dev.mien.deep.bundled.face.NetworkLayout.APPEARANCE_LENGTH;
import static dev.mien.deep.bundled.face.NetworkLayout.APPEARANCE_OFFSET;
import static dev.mien.deep.bundled.face.NetworkLayout.POSE_OFFSET;
import static dev.mien.deep.nn.layers.Blocks.createConvolutionBlock;
import static dev.mien.deep.nn.layers.Blocks.createResidualBlock;
import static dev.mien.deep.nn.layers.Operation.RELU;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.Shape;
import dev.mien.deep.nn.layers.BatchNormalization;
import dev.mien.deep.nn.layers.Bfloat16;
import dev.mien.deep.nn.layers.Bottleneck;
import dev.mien.deep.nn.layers.Branches;
import dev.mien.deep.nn.layers.Convolution;
import dev.mien.deep.nn.layers.Covariance;
import dev.mien.deep.nn.layers.Dense;
import dev.mien.deep.nn.layers.Layer;
import dev.mien.deep.nn.layers.OnnxGraph;
import dev.mien.deep.nn.layers.Operation;
import dev.mien.deep.nn.layers.Weights;
import dev.mien.deep.nn.optim.Stage;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/**
 * The face network's architecture: a residual CNN trunk with a geometry head and an appearance
 * head.
 */
final class FaceRecipe {
  private static final int TRUNK_OUTPUT_LENGTH = 96 * 4 * 4;
  private static final int GEOMETRY_UNIT_COUNT = 192;

  private static final int BOTTLENECK_UNIT_COUNT = 160;

  private final Layer trunk;
  private final HiddenLayer geometryHidden;
  private final Dense geometryOutput;
  private final HiddenLayer appearanceHidden;
  private final Layer network;
  // Predicts both labels and the teacher's outputs from the appearance vector; not exported.
  private final Dense expressionHead;

  private record HiddenLayer(Dense dense, BatchNormalization normalization) {
    HiddenLayer(Weights weights, int unitCount) {
      this(
          new Dense(weights, TRUNK_OUTPUT_LENGTH, unitCount),
          new BatchNormalization(weights, unitCount, 1));
    }

    Layer toLayer() {
      return Layer.sequence(dense, normalization, RELU);
    }

    Dense foldNormalization() {
      return normalization.foldInto(dense);
    }
  }

  /** Creates the layers. The landmark biases are initialized to the mean shape of {@code faces}. */
  FaceRecipe(Weights weights, List<AnnotatedFace> faces) throws IOException {
    // The stem stays in float32: in bfloat16, this single-channel convolution has produced invalid
    // gradients.
    Layer stem = Convolution.padded(weights, 1, 16, 5, 2);
    Layer body =
        Layer.sequence(
            new BatchNormalization(weights, 16, 1),
            RELU,
            createConvolutionBlock(weights, 16, 32, 3, 2, RELU),
            createResidualBlock(weights, 32), // 16 x 16
            createConvolutionBlock(weights, 32, 64, 3, 2, RELU),
            createResidualBlock(weights, 64),
            createResidualBlock(weights, 64), // 8 x 8
            createConvolutionBlock(weights, 64, 96, 3, 2, RELU),
            createResidualBlock(weights, 96),
            createResidualBlock(weights, 96)); // 4 x 4
    geometryOutput = new Dense(weights, GEOMETRY_UNIT_COUNT, APPEARANCE_OFFSET);
    geometryOutput.matrix().muli(0.1f);
    Weights.overwrite(
        geometryOutput.bias(), geometryOutput.bias().getManager().create(computeMeanShape(faces)));
    // Faces are aligned, so spatial position is informative and there is no pooling.
    trunk = Layer.sequence(stem, Bfloat16.wrapIfSupported(body), Operation.FLATTEN);
    geometryHidden = new HiddenLayer(weights, GEOMETRY_UNIT_COUNT);
    appearanceHidden = new HiddenLayer(weights, APPEARANCE_LENGTH);
    network =
        Layer.sequence(
            trunk,
            Branches.concatenate(
                Layer.sequence(geometryHidden.toLayer(), geometryOutput),
                appearanceHidden.toLayer()));
    expressionHead =
        new Dense(weights, APPEARANCE_LENGTH, Target.FEATURE_WEIGHT_INDEX - Target.VOTES_OFFSET);
    expressionHead.matrix().muli(0.3f);
  }

  Stage createStage(int epochs) {
    return new Stage(
        "Training the face network",
        this::computeLoss,
        Stream.of(network, expressionHead)
            .flatMap(layer -> layer.getParameters().stream())
            .toList(),
        epochs);
  }

  /** Returns the trunk's outputs, which are the heads' inputs, for a batch of {@code views}. */
  NDArray computeTrunkOutputs(NDArray views) {
    return trunk.forward(views, false);
  }

  /**
   * Exports the trained network as ONNX, with an added texture output and a low-rank bottleneck
   * that the heads share.
   *
   * @param faceCovariance the covariance of {@link #computeTrunkOutputs} over unaugmented faces,
   *     whose principal components are the texture output
   * @param viewCovariance the same covariance over all kinds of training views
   */
  byte[] export(Covariance faceCovariance, Covariance viewCovariance) {
    Dense foldedGeometry = geometryHidden.foldNormalization();
    Dense foldedAppearance = appearanceHidden.foldNormalization();
    Dense texture = faceCovariance.createPcaLayer(NetworkLayout.TEXTURE_LENGTH);
    var bottleneck =
        new Bottleneck(
            List.of(foldedGeometry, foldedAppearance, texture),
            viewCovariance,
            BOTTLENECK_UNIT_COUNT);
    return OnnxGraph.export(
        Layer.sequence(
            trunk,
            bottleneck.getLayer(),
            Branches.concatenate(
                Layer.sequence(
                    bottleneck.createReplacementFor(foldedGeometry), RELU, geometryOutput),
                Layer.sequence(bottleneck.createReplacementFor(foldedAppearance), RELU),
                bottleneck.createReplacementFor(texture))),
        new Shape(1, 1, NetworkLayout.VIEW_SIZE_PIXELS, NetworkLayout.VIEW_SIZE_PIXELS),
        NetworkLayout.OUTPUT_NAME,
        NetworkLayout.OUTPUT_LENGTH);
  }

  private NDArray computeLoss(NDArray views, NDArray targets) {
    NDArray outputs = network.forward(views, true);
    NDArray predictions = expressionHead.forward(outputs.get(":, {}:", APPEARANCE_OFFSET), true);
    return FaceLoss.compute(outputs, predictions, targets);
  }

  private static float[] computeMeanShape(List<AnnotatedFace> faces) {
    float[] mean = new float[APPEARANCE_OFFSET];
    for (AnnotatedFace face : faces) {
      double[] target =
          Target.of(
              face,
              face.shape()
                  .moved(
                      NetworkLayout.INPUT.getCropRegion(face.shape().region()),
                      NetworkLayout.VIEW_BOUNDS));
      for (int i = 0; i < POSE_OFFSET; i++) {
        mean[i] += (float) (target[i] / faces.size());
      }
    }
    return mean;
  }
}
