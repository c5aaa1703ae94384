package dev.mien.robustness;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.RestingFace;
import dev.mien.impl.model.Classifier;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.impl.pipeline.Predictor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * Files of every format version open, and give the scores that they always gave. The models are
 * small ones with seeded weights, and are never made anew.
 *
 * <p>A {@code .answers} file pins a model's arithmetic, and never changes. A {@code .scores} file
 * pins the whole way from a portrait, and {@code -Dmien.regenerate} rewrites it after a deliberate
 * change to the face stage; that run still fails where the scores have changed.
 */
class OldFilesTest {

  static final List<String> MODELS =
      List.of(
          "format-1/geometry",
          "format-1/network",
          "format-1/voters",
          "format-2/lstm",
          "format-3/settings",
          "format-3/blend",
          "format-4/color");
  static final Path RESTING_FACE = TestImages.FIXTURES.resolve("format-1/network.rest");

  static Path getModelPath(String name) {
    return TestImages.FIXTURES.resolve(name + ".mien");
  }

  /** Returns each classifier's probabilities for a fixed input vector, independent of any image. */
  static double[] predictFixedInput(Model model) {
    double[] measures =
        IntStream.range(0, model.features().recipe().length())
            .mapToDouble(i -> 0.1 * StrictMath.sin(i))
            .toArray();
    double[] features = model.features().projection().apply(measures);
    return model.classifiers().values().stream()
        .map(classifier -> predictFixedInput(classifier, model.labels(), features))
        .flatMapToDouble(Arrays::stream)
        .toArray();
  }

  private static double[] predictFixedInput(
      Classifier classifier, List<String> labels, double[] features) {
    try (Predictor predictor = Predictor.open(classifier, labels)) {
      return predictor.predict(
          IntStream.range(0, classifier.inputLength())
              .mapToDouble(i -> features[i % features.length])
              .toArray());
    }
  }

  @ParameterizedTest
  @FieldSource("MODELS")
  void modelGivesPinnedOutputsBeforeAndAfterRoundTrip(String name, @TempDir Path directory)
      throws IOException {
    double[] expected = readNumbers(TestImages.FIXTURES.resolve(name + ".answers"));
    Model model = ModelFile.read(getModelPath(name));
    Path copy = directory.resolve("copy.mien");
    ModelFile.write(model, copy);

    assertThat(predictFixedInput(model)).containsExactly(expected, within(1e-6));
    assertThat(predictFixedInput(ModelFile.read(copy))).isEqualTo(predictFixedInput(model));
  }

  @ParameterizedTest
  @FieldSource("MODELS")
  void modelGivesPinnedScoresForPortraits(String name) throws IOException {
    try (EmotionRecognizer recognizer =
        EmotionRecognizer.builder().model(getModelPath(name)).build()) {
      assertScores(
          name,
          Stream.of(TestImages.ASTRONAUT, TestImages.HOPPER)
              .map(portrait -> recognizer.analyze(ImageFrame.of(portrait)).get(0))
              .toList());
    }
  }

  @Test
  void preservesCustomLabelsAndRestLabel() {
    Model model = ModelFile.read(getModelPath("format-3/blend"));

    assertThat(model.labels()).containsExactly("calme", "ennuyé", "happiness", "neutral");
    assertThat(model.scoring().restLabel()).isEqualTo("calme");
  }

  @Test
  void format1RestingFaceIsCompatibleWithItsModel() throws IOException {
    RestingFace resting = RestingFace.load(RESTING_FACE);
    assertThat(resting.features()).containsExactly(0.5, -0.25, 1, 0, -1.5);

    ImageFrame frame = ImageFrame.of(TestImages.HOPPER);
    try (EmotionRecognizer recognizer =
        EmotionRecognizer.builder().model(getModelPath("format-1/network")).build()) {
      EmotionScores withoutBaseline = recognizer.push(frame.at(Duration.ZERO));
      assertThat(recognizer.setRestingFace(withoutBaseline.face().orElseThrow().id(), resting))
          .isTrue();
      EmotionScores withBaseline = withoutBaseline;
      for (int step = 1; step <= 10; step++) {
        withBaseline = recognizer.push(frame.at(Duration.ofMillis(200L * step)));
      }

      assertThat(TestImages.computeMaxScoreDifference(withoutBaseline, withBaseline))
          .isGreaterThan(0.01);
      assertScores("format-1/resting-face", List.of(withBaseline));
    }
  }

  @Test
  void format2RestingFaceKeepsFinderAndActions() throws IOException {
    assertThat(RestingFace.load(TestImages.FIXTURES.resolve("format-2/mien.rest")))
        .isEqualTo(
            RestingFace.of(42, "mien", new double[] {0.5, -0.25, 1})
                .withActions(new double[] {0.125, 0.75}));
  }

  private static void assertScores(String name, List<EmotionScores> faces) throws IOException {
    Path file = TestImages.FIXTURES.resolve(name + ".scores");
    double[] expected = readNumbers(file);
    if (Boolean.getBoolean("mien.regenerate")) {
      Files.writeString(file, faces.stream().map(OldFilesTest::formatLine).collect(joining()));
    }
    double[] actual =
        faces.stream()
            .flatMap(face -> face.asMap().values().stream())
            .mapToDouble(score -> score)
            .toArray();
    // Processors differ in how the networks round.
    assertThat(actual).containsExactly(expected, within(0.005));
  }

  private static String formatLine(EmotionScores face) {
    return face.asMap().values().stream()
        .map(score -> String.format(Locale.ROOT, "%.4f", score))
        .collect(joining(" ", "", "\n"));
  }

  private static double[] readNumbers(Path file) throws IOException {
    return Arrays.stream(Files.readString(file).strip().split("\\s+"))
        .mapToDouble(Double::parseDouble)
        .toArray();
  }
}
