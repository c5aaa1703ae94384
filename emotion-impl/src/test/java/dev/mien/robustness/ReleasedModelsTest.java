package dev.mien.robustness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.RestingFace;
import dev.mien.impl.model.FaceNetworkSpec;
import dev.mien.impl.model.FeatureSpace;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.Projection;
import dev.mien.impl.model.io.ModelFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Every bundled model that was released is archived, and what users made with it still works. */
class ReleasedModelsTest {
  private static final Path ARCHIVE = TestImages.ROOT.resolve("released-models");
  private static final List<String> RELEASED = List.of("c068e19809485338", "ed61effdee4cba81");

  @Test
  void archivesExactlyTheReleasedFeatureSpacesIncludingTheCurrentOne() {
    assertThat(ARCHIVE.toFile().list((_, name) -> !name.endsWith(".md")))
        .containsExactlyInAnyOrderElementsOf(RELEASED);
    assertThat(RELEASED).contains(toHex(ModelFile.bundled().features().fingerprint()));
  }

  @ParameterizedTest
  @FieldSource("RELEASED")
  void fixturesHaveTheFingerprintOfTheirDirectory(String fingerprint) throws IOException {
    Path directory = ARCHIVE.resolve(fingerprint);

    assertThat(toHex(ModelFile.read(directory.resolve("default.mien")).features().fingerprint()))
        .isEqualTo(fingerprint);
    assertThat(toHex(RestingFace.load(directory.resolve("hopper.rest")).featureSpace()))
        .isEqualTo(fingerprint);
    assertThat(toHex(RestingFace.load(directory.resolve("astronaut.rest")).featureSpace()))
        .isEqualTo(fingerprint);
  }

  @ParameterizedTest
  @FieldSource("RELEASED")
  void bundledModelAcceptsReleasedRestingFaces(String fingerprint) throws IOException {
    Path neutral = ARCHIVE.resolve(fingerprint).resolve("hopper.rest");
    Path smiling = ARCHIVE.resolve(fingerprint).resolve("astronaut.rest");

    assertThat(scoreAgainst(neutral, TestImages.HOPPER).top()).contains(Emotion.NEUTRAL);
    assertThat(scoreAgainst(neutral, TestImages.ASTRONAUT).top()).contains(Emotion.HAPPINESS);
    assertThat(scoreAgainst(smiling, TestImages.ASTRONAUT).get(Emotion.HAPPINESS))
        .as("a smile that was saved as the resting face")
        .isLessThan(0.1);
  }

  @ParameterizedTest
  @FieldSource("RELEASED")
  void convertingToTheNewestFormatKeepsFingerprintAndMigrations(String fingerprint) {
    Model released = ModelFile.read(ARCHIVE.resolve(fingerprint).resolve("default.mien"));
    Model converted = ModelFile.decode(ModelFile.encode(released));

    assertThat(toHex(converted.features().fingerprint())).isEqualTo(fingerprint);
    assertThat(converted.features().migrations())
        .usingRecursiveComparison()
        .isEqualTo(released.features().migrations());
    assertThat(converted.features().recipe().faceSpec()).isEqualTo(FaceNetworkSpec.FORMAT_3);
    assertThat(OldFilesTest.predictFixedInput(converted))
        .isEqualTo(OldFilesTest.predictFixedInput(released));
  }

  @Test
  void storesOneMigrationForEachFeatureSpace() {
    int length = ModelFile.bundled().features().averageNeutral().length;
    Map<Long, Projection> migrations =
        Map.of(-1L, createConstantMap(3, length, 0.5), 2L, createConstantMap(5, length, 0.25));
    FeatureSpace space =
        ModelFile.decode(ModelFile.encode(ModelFile.bundled().withMigrations(migrations)))
            .features();

    assertThat(space.migrate(-1, new double[3]).orElseThrow()).hasSize(length).containsOnly(0.5);
    assertThat(space.migrate(2, new double[5]).orElseThrow()).hasSize(length).containsOnly(0.25);
    assertThat(space.migrate(2, new double[3])).isEmpty();
    assertThat(space.migrate(3, new double[5])).isEmpty();
  }

  @Test
  void modelTrainedByAUserKeepsItsScoresAndRestingFaces() throws IOException {
    Path directory = ARCHIVE.resolve("ed61effdee4cba81");
    List<String> expected = Files.readAllLines(directory.resolve("trained.scores"));
    try (var recognizer =
        EmotionRecognizer.builder().model(directory.resolve("trained.mien")).build()) {
      List<BufferedImage> portraits = List.of(TestImages.ASTRONAUT, TestImages.HOPPER);
      for (int i = 0; i < portraits.size(); i++) {
        EmotionScores scores = recognizer.analyze(ImageFrame.of(portraits.get(i))).getFirst();
        assertThat(Arrays.stream(Emotion.values()).mapToDouble(scores::get).toArray())
            .containsExactly(
                Arrays.stream(expected.get(i).split(" ", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray(),
                within(0.005));
      }
      long id = recognizer.push(ImageFrame.of(TestImages.HOPPER)).face().orElseThrow().id();
      for (String fingerprint : List.of("c068e19809485338", "ed61effdee4cba81")) {
        assertThat(
                recognizer.setRestingFace(
                    id, RestingFace.load(ARCHIVE.resolve(fingerprint).resolve("hopper.rest"))))
            .isTrue();
      }
    }
  }

  private static EmotionScores scoreAgainst(Path restingFace, BufferedImage portrait)
      throws IOException {
    ImageFrame frame = ImageFrame.of(portrait);
    try (EmotionRecognizer recognizer = EmotionRecognizer.create()) {
      long id = recognizer.push(frame.at(Duration.ZERO)).face().orElseThrow().id();
      assertThat(recognizer.setRestingFace(id, RestingFace.load(restingFace))).isTrue();
      return recognizer.push(frame.at(Duration.ofSeconds(1)));
    }
  }

  private static Projection createConstantMap(int inputLength, int outputLength, double value) {
    double[] offsets = new double[outputLength];
    Arrays.fill(offsets, value);
    return new Projection(new double[outputLength][inputLength], offsets);
  }

  private static String toHex(long fingerprint) {
    return HexFormat.of().toHexDigits(fingerprint);
  }
}
