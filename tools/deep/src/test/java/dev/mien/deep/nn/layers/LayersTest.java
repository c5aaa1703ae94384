package dev.mien.deep.nn.layers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.training.GradientCollector;
import dev.mien.Emotion;
import dev.mien.impl.math.PixelStatistics;
import dev.mien.impl.model.AppearanceCropper;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Tests the layers that implement a paper's algorithm. */
class LayersTest {
  @AutoClose private final NDManager manager = Torch.newManager();
  private final Weights weights = new Weights(manager, 1);

  @Test
  void equalizesEachPixelToItsRank() {
    Random random = new Random(1);
    float[] image = new float[AppearanceCropper.PIXEL_COUNT];
    // Skewed toward dark, so that equalization is clearly nonlinear.
    IntStream.range(0, image.length)
        .forEach(i -> image[i] = (float) Math.pow(random.nextDouble(), 1.5) * 255);
    PixelStatistics.standardize(image);

    float[] ranks =
        HistogramEqualization.createLayer(weights)
            .forward(toCropArray(image), false)
            .toFloatArray();

    for (int i = 0; i < image.length; i += 7) {
      float level = image[i];
      double darkerCount = IntStream.range(0, image.length).filter(it -> image[it] < level).count();
      assertThat((double) ranks[i]).isCloseTo(darkerCount / image.length, within(0.07));
    }
  }

  @Test
  void keepsOutputsWhenBottleneckMatchesInputRank() {
    NDArray inputs = weights.addMatrix(200, 3).matMul(weights.addMatrix(3, 12)).add(5);
    Dense consumer = new Dense(weights, 12, 7);
    Covariance covariance = Covariance.of(2, half -> inputs.get("{}::2", half));
    var bottleneck = new Bottleneck(List.of(new Dense(weights, 12, 4), consumer), covariance, 3);

    NDArray projected = bottleneck.getLayer().forward(inputs, false);
    assertThat(projected.size(1)).isEqualTo(3);
    assertThat(bottleneck.createReplacementFor(consumer).forward(projected, false).toFloatArray())
        .containsExactly(consumer.forward(inputs, false).toFloatArray(), within(1e-2f));
  }

  @Test
  void cropsMirrorsAndMasksViews() {
    float[] ramp = new float[AppearanceCropper.PIXEL_COUNT];
    IntStream.range(0, ramp.length)
        .forEach(i -> ramp[i] = (float) (i % AppearanceCropper.SIZE_PIXELS));
    Layer views =
        new ViewResampler(
            weights,
            4,
            Stream.of(
                    View.Span.crop(0.25, 0.75),
                    View.Span.crop(0.75, 0.25),
                    new View.Span(0.25, 0.75, 0, 0.5))
                .map(horizontal -> new View(horizontal, View.Span.ALL))
                .toList());
    float[] firstRows = {
      14.5f, 20.5f, 26.5f, 32.5f, 32.5f, 26.5f, 20.5f, 14.5f, 14.5f, 20.5f, 0, 0
    };

    assertThat(views.forward(toCropArray(ramp), false).get(":, 0, 0").toFloatArray())
        .containsExactly(firstRows, within(1e-3f));
    assertThat(views.forward(toCropArray(ramp).repeat(0, 3), true).get(":, 0, 0").toFloatArray())
        .containsExactly(firstRows, within(1e-3f));
  }

  @Test
  void choosesMajorityAndBreaksTiesByConfidence() {
    assertThat(
            predictMajority(
                new float[][] {createLogits(1, 0.2f), createLogits(1, 0.2f), createLogits(4, 30)}))
        .isEqualTo(1);
    assertThat(
            predictMajority(
                new float[][] {createLogits(1, 0.2f), createLogits(2, 3), createLogits(4, 0.2f)}))
        .isEqualTo(2);
  }

  @Test
  void trainsRbmByContrastiveDivergence() {
    Rbm rbm = new Rbm(weights, 6, 4);
    NDArray patterns =
        manager.create(new float[][] {{1, 1, 1, 0, 0, 0}, {0, 0, 0, 1, 1, 1}}).repeat(0, 8);
    rbm.getParameters().forEach(array -> array.setRequiresGradient(true));
    Torch.getEngine().setRandomSeed(1);
    for (int step = 0; step < 200; step++) {
      try (GradientCollector collector = Torch.getEngine().newGradientCollector()) {
        collector.backward(rbm.computeContrastiveDivergenceLoss(patterns));
      }
      for (NDArray array : rbm.getParameters()) {
        array.subi(array.getGradient().mul(0.5f));
        array.getGradient().muli(0);
      }
    }

    assertThat(rbm.decode(rbm.toLayer().forward(patterns, false)).toFloatArray())
        .containsExactly(patterns.toFloatArray(), within(0.1f));
  }

  private long predictMajority(float[][] logits) {
    return MajorityVote.createLayer(weights, logits.length)
        .forward(manager.create(logits), false)
        .argMax()
        .getLong();
  }

  private static float[] createLogits(int topIndex, float margin) {
    float[] logits = new float[Emotion.values().length];
    logits[topIndex] = margin;
    return logits;
  }

  private NDArray toCropArray(float[] pixels) {
    return manager.create(
        pixels, new Shape(1, 1, AppearanceCropper.SIZE_PIXELS, AppearanceCropper.SIZE_PIXELS));
  }
}
