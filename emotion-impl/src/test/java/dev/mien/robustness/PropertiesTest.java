package dev.mien.robustness;

import static dev.mien.robustness.TestImages.ASTRONAUT;
import static dev.mien.robustness.TestImages.HOPPER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.Face;
import dev.mien.ImageFrame;
import dev.mien.Status;
import dev.mien.Wrapper;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.RescaleOp;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Properties that hold for any input, tested on seeded random inputs. */
class PropertiesTest {
  @AutoClose private static final EmotionRecognizer RECOGNIZER = EmotionRecognizer.create();

  static LongStream seeds() {
    return LongStream.range(0, 24);
  }

  @Test
  void scoresAreFiniteAndSumToOneOnAnyImage() {
    Random random = new Random(1);
    RECOGNIZER.reset();
    List<EmotionScores> all = new ArrayList<>();
    // Frame intervals from zero to years.
    long[] intervalsNanos = {0, 1, 33_000_000, 900_000_000, 100_000_000_000_000_000L};
    Duration time = Duration.ZERO;
    for (int trial = 0; trial < 40; trial++) {
      ImageFrame frame = ImageFrame.of(createDistortedImage(random));
      for (EmotionScores scores : RECOGNIZER.analyze(frame)) {
        assertValid(scores, frame);
        all.add(scores);
      }
      for (int repeat = 0; repeat < 2; repeat++) {
        time = time.plusNanos(intervalsNanos[random.nextInt(intervalsNanos.length)]);
        assertValid(RECOGNIZER.push(frame.at(time)), frame);
      }
    }
    assertThat(all).filteredOn(scores -> scores.status() == Status.OK).hasSizeGreaterThan(10);
  }

  @ParameterizedTest
  @FieldSource("dev.mien.impl.wrapper.Wrappers#NAMES")
  void resetRecognizerScoresLikeNewOne(Wrapper wrapper) {
    EmotionRecognizer.Builder builder = EmotionRecognizer.builder().wrapper(wrapper);
    List<ImageFrame> recording = SyntheticRecordings.generate(wrapper.name().length(), 30);
    try (EmotionRecognizer fresh = builder.build();
        EmotionRecognizer used = builder.build()) {
      SyntheticRecordings.play(used, SyntheticRecordings.generate(99, 20));
      used.analyze(ImageFrame.of(HOPPER));
      used.reset();

      List<List<EmotionScores>> expected = SyntheticRecordings.play(fresh, recording);

      assertThat(SyntheticRecordings.play(used, recording)).isEqualTo(expected);
      assertThat(expected.stream().flatMap(List::stream))
          .isNotEmpty()
          .allSatisfy(scores -> assertValid(scores, recording.get(0)));
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void scoresAreRobustToTranslationScaleAndMirroring(long seed) {
    Random random = new Random(seed * 7919);
    BufferedImage portrait = seed % 2 == 0 ? ASTRONAUT : HOPPER;
    double scale = random.nextDouble(0.6, 1.5);
    var transform =
        AffineTransform.getTranslateInstance(random.nextDouble(150), random.nextDouble(150));
    transform.scale(scale, scale);
    if (seed % 4 >= 2) {
      transform.concatenate(new AffineTransform(-1, 0, 0, 1, portrait.getWidth(), 0));
    }
    BufferedImage changed = TestImages.draw(portrait, transform, TestImages.createBlank(900, 800));

    EmotionScores before = RECOGNIZER.analyze(ImageFrame.of(portrait)).get(0);
    EmotionScores after = RECOGNIZER.analyze(ImageFrame.of(changed)).get(0);

    assertThat(after.top()).isEqualTo(before.top());
    assertThat(TestImages.computeMaxScoreDifference(before, after)).isLessThan(0.2);
  }

  /** Returns the reference face with a random scale, rotation, position, exposure and noise. */
  private static BufferedImage createDistortedImage(Random random) {
    int width = random.nextInt(60, 320);
    int height = random.nextInt(60, 240);
    var transform =
        AffineTransform.getTranslateInstance(
            width * random.nextDouble(0.2, 0.8), height * random.nextDouble(0.2, 0.8));
    double scale = random.nextDouble(0.3, 2);
    transform.scale(scale, scale);
    transform.rotate(random.nextGaussian() * 0.3);
    transform.translate(
        -TestImages.REFERENCE.getWidth() / 2.0, -TestImages.REFERENCE.getHeight() / 2.0);
    BufferedImage image =
        TestImages.draw(TestImages.REFERENCE, transform, TestImages.createBlank(width, height));
    for (int noisyPixelCount = random.nextInt(width * height / 30);
        noisyPixelCount > 0;
        noisyPixelCount--) {
      image.setRGB(random.nextInt(width), random.nextInt(height), random.nextInt());
    }
    return new RescaleOp((float) Math.exp(random.nextDouble(-3, 1)), 0, null).filter(image, null);
  }

  private static void assertValid(EmotionScores scores, ImageFrame frame) {
    assertThat(scores.asMap().values()).allMatch(score -> score >= 0 && score <= 1);
    assertThat(scores.asMap().values().stream().mapToDouble(score -> score).sum())
        .isCloseTo(scores.status() == Status.OK ? 1 : 0, within(1e-9));
    if (scores.face().isPresent()) {
      Face face = scores.face().get();
      assertThat(face.box().x()).isBetween(0, frame.width() - face.box().width());
      assertThat(face.box().y()).isBetween(0, frame.height() - face.box().height());
      assertThat(face.landmarks()).allMatch(point -> Double.isFinite(point.x() + point.y()));
      assertThat(face.pose().yaw() + face.pose().pitch() + face.pose().roll()).isFinite();
    }
  }
}
