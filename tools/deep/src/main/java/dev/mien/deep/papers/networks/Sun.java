package dev.mien.deep.papers.networks;

import static dev.mien.deep.nn.layers.Blocks.createHiddenLayer;
import static dev.mien.deep.nn.layers.Blocks.createPoolingBlock;
import static dev.mien.deep.nn.layers.Layer.sequence;
import static dev.mien.deep.nn.layers.Operation.RELU;
import static dev.mien.deep.nn.layers.View.Span.ALL;
import static dev.mien.deep.nn.layers.View.Span.crop;
import static dev.mien.deep.nn.layers.View.Span.maskOutside;
import static dev.mien.deep.nn.optim.Batches.CLASS_COUNT;

import dev.mien.deep.nn.layers.Dense;
import dev.mien.deep.nn.layers.Layer;
import dev.mien.deep.nn.layers.MajorityVote;
import dev.mien.deep.nn.layers.Operation;
import dev.mien.deep.nn.layers.View;
import dev.mien.deep.nn.layers.ViewResampler;
import dev.mien.deep.nn.layers.Weights;
import dev.mien.deep.nn.optim.Stage;
import dev.mien.deep.papers.training.Augmentation;
import dev.mien.deep.papers.training.Recipe;
import dev.mien.training.internal.augment.CropTransform;
import java.util.List;

/**
 * Sun, Pan and Ren: Facial Expression Recognition Using ROI-KNN Deep Convolutional Neural Networks.
 *
 * <p>Our copy lacks the regions' bounds and the kernels' sizes, so those are our choice. Confidence
 * breaks a tied vote.
 */
public final class Sun {

  private static final int INPUT_SIZE_PIXELS = 32;

  private static final List<View> REGIONS =
      List.of(
          View.WHOLE,
          new View(crop(1, 0), ALL), // flipped
          new View(ALL, crop(0, 0.7)), // cropped to the eyes
          new View(ALL, crop(0.3, 1)), // cropped to the mouth
          new View(crop(0, 0.7), ALL), // cropped to the left
          new View(crop(0.3, 1), ALL), // cropped to the right
          new View(ALL, maskOutside(0.4, 1)), // eyes masked
          new View(ALL, maskOutside(0, 0.6)), // mouth masked
          new View(crop(0.12, 0.88), crop(0.12, 0.88))); // cropped to the center

  private static final Augmentation ROTATIONS =
      Augmentation.ofCropTransforms(
          random -> new CropTransform(0, 0, 1, Math.toRadians(3) * random.nextGaussian(), false));

  private Sun() {}

  /**
   * Returns the paper's network {@code name}, trained on nine regions. If {@code usesVoting} is
   * true, inference takes their majority vote.
   */
  public static Recipe createRoiKnn(Weights weights, String name, boolean usesVoting) {
    Layer network =
        switch (name) {
          case "cnn-64" -> createCnn(weights, 32, 64, 64);
          case "cnn-96" -> createCnn(weights, 48, 96, 200);
          case "cnn-128" -> createCnn(weights, 64, 128, 300);
          case "dnn-1000" -> createDnn(weights, 1000);
          case "dnn-2000" -> createDnn(weights, 2000);
          default ->
              throw new IllegalArgumentException(
                  "name must be cnn-64, cnn-96, cnn-128, dnn-1000 or dnn-2000, but was " + name);
        };
    Layer regionNetwork = sequence(new ViewResampler(weights, INPUT_SIZE_PIXELS, REGIONS), network);
    return new Recipe(
        "roi-knn " + name,
        usesVoting
            ? sequence(regionNetwork, MajorityVote.createLayer(weights, REGIONS.size()))
            : sequence(ViewResampler.createResize(weights, INPUT_SIZE_PIXELS), network),
        ROTATIONS,
        Stage.createClassification(regionNetwork, name.equals("dnn-2000") ? 8 : 15));
  }

  private static Layer createCnn(
      Weights weights, int earlyChannels, int lateChannels, int unitCount) {
    return sequence(
        createPoolingBlock(weights, 1, earlyChannels, 5, RELU), // 14 x 14
        createPoolingBlock(weights, earlyChannels, earlyChannels, 3, RELU), // 6 x 6
        createPoolingBlock(weights, earlyChannels, lateChannels, 3, RELU), // 2 x 2
        Operation.FLATTEN,
        createHiddenLayer(weights, lateChannels * 2 * 2, unitCount),
        Operation.dropout(0.5f),
        new Dense(weights, unitCount, CLASS_COUNT));
  }

  private static Layer createDnn(Weights weights, int unitCount) {
    Layer dropout = Operation.dropout(0.2f);
    return sequence(
        Operation.FLATTEN,
        createHiddenLayer(weights, INPUT_SIZE_PIXELS * INPUT_SIZE_PIXELS, unitCount),
        dropout,
        createHiddenLayer(weights, unitCount, unitCount),
        dropout,
        createHiddenLayer(weights, unitCount, unitCount),
        dropout,
        new Dense(weights, unitCount, CLASS_COUNT));
  }
}
