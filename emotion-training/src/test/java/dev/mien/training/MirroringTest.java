package dev.mien.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.Emotion;
import dev.mien.ImageFrame;
import dev.mien.impl.image.Mirror;
import dev.mien.impl.math.Vectors;
import dev.mien.impl.measurement.FeatureSession;
import dev.mien.impl.model.Appearance;
import dev.mien.impl.model.FaceNetwork;
import dev.mien.impl.model.FeatureRecipe;
import dev.mien.impl.model.FeatureSet;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import dev.mien.training.internal.measure.FaceMeasurer;
import dev.mien.training.internal.measure.MeasuredFace;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MirroringTest {
  /**
   * Landmark features check that the shape is mirrored, and network features that the pixels are.
   */
  @ParameterizedTest
  @ValueSource(strings = {"landmarks", "actions,appearance"})
  void augmentedFaceIsAlwaysMirrored(String features) {
    var recipe =
        new FeatureRecipe(
            FeatureSet.parse(features),
            ModelFile.bundled().features().recipe().face(),
            Appearance.NONE);
    Pixels unoccluded = ImageFrame.of(Portraits.createHappy(0)).pixels();
    BufferedImage asymmetric = Portraits.createHappy(0);
    Graphics2D graphics = asymmetric.createGraphics();
    graphics.setColor(Color.BLACK);
    graphics.fillRect(86, 40, 60, 100);

    try (var session = new FeatureSession(FaceNetwork.FINDER, recipe)) {
      FaceShape shape = session.findLargestFace(unoccluded).orElseThrow().shape();
      FaceShape reflected = new Mirror(unoccluded).reflect(shape);
      for (int seed = 0; seed < 20; seed++) {
        var measurer = new FaceMeasurer(session, seed);
        MeasuredFace first = measure(measurer, session, asymmetric, shape);
        MeasuredFace second = measure(measurer, session, flipHorizontally(asymmetric), reflected);
        // Both get the same augmentation, so only mirroring can negate their difference.
        double[] originalDifference = Vectors.subtract(first.original(), second.original());
        double[] augmentedDifference = Vectors.subtract(first.augmented(), second.augmented());
        assertThat(Vectors.dot(originalDifference, augmentedDifference))
            .as("seed %d", seed)
            .isNegative();
      }
    }
  }

  private static MeasuredFace measure(
      FaceMeasurer measurer, FeatureSession session, BufferedImage image, FaceShape shape) {
    Pixels pixels = ImageFrame.of(image).pixels();
    return measurer.measure(
        Portraits.createSample("face", null, Emotion.HAPPINESS, image),
        pixels,
        session.measure(pixels, shape));
  }

  private static BufferedImage flipHorizontally(BufferedImage image) {
    BufferedImage flipped = Portraits.createBlank();
    int width = image.getWidth();
    flipped.createGraphics().drawImage(image, width, 0, -width, image.getHeight(), null);
    return flipped;
  }
}
