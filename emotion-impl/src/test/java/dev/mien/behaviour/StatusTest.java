package dev.mien.behaviour;

import static dev.mien.behaviour.Portrait.ASTRONAUT;
import static dev.mien.behaviour.Portrait.HOPPER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.Status;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.awt.image.ConvolveOp;
import java.awt.image.Kernel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatusTest {
  @AutoClose private final EmotionRecognizer recognizer = EmotionRecognizer.create();

  @Test
  void reportsNoFaceForEmptyFrame() {
    EmotionScores scores = recognizer.push(new SceneImage().toFrame());

    assertThat(scores.status()).isEqualTo(Status.NO_FACE);
    assertThat(scores.top()).isEmpty();
    assertThat(scores.face()).isEmpty();
    assertThat(scores.asMap())
        .hasSize(7)
        .allSatisfy((emotion, score) -> assertThat(score).isZero());
  }

  @Test
  void reportsTooSmallForTinyFace() {
    assertUnread(
        new SceneImage(240, 180).addFace(ASTRONAUT, 120, 90, 18).toFrame(), Status.TOO_SMALL);
  }

  @Test
  void reportsTooDarkForNearlyBlackFace() {
    assertUnread(
        SceneImage.of(ASTRONAUT).fillRectangle(0, 0, 640, 480, new Color(0, 0, 0, 246)).toFrame(),
        Status.TOO_DARK);
  }

  @Test
  void readsDimFace() {
    assertThat(
            recognizer
                .push(
                    SceneImage.of(ASTRONAUT)
                        .fillRectangle(0, 0, 640, 480, new Color(0, 0, 0, 220))
                        .toFrame())
                .top())
        .contains(Emotion.HAPPINESS);
  }

  @Test
  void reportsBlurredForDefocusedFace() {
    float[] box = new float[13];
    Arrays.fill(box, 1f / box.length);
    BufferedImage image = SceneImage.of(ASTRONAUT).image;
    for (int pass = 0; pass < 3; pass++) {
      image =
          new ConvolveOp(new Kernel(box.length, 1, box), ConvolveOp.EDGE_NO_OP, null)
              .filter(image, null);
      image =
          new ConvolveOp(new Kernel(1, box.length, box), ConvolveOp.EDGE_NO_OP, null)
              .filter(image, null);
    }

    assertUnread(ImageFrame.of(image), Status.BLURRED);
  }

  @Test
  void reportsOutOfFrameBeforeTrackIsLost() {
    try (SimulatedCamera camera = new SimulatedCamera()) {
      var statuses =
          IntStream.range(0, 40)
              .mapToObj(i ->
                  camera
                      .pushFrame(new SceneImage().addFace(HOPPER, 120 - 5 * i, 240, 150))
                      .status())
              .distinct()
              .toList();

      assertThat(statuses).containsSubsequence(Status.OK, Status.OUT_OF_FRAME);
    }
  }

  @Test
  void reportsTurnedAwayForProfile() throws IOException {
    Path london = Path.of(System.getProperty("mien.root"), "../shared/data/london");
    Assumptions.assumeTrue(Files.isDirectory(london), "Needs the London faces in ../shared/data");
    int turnedAwayCount = 0;
    for (String person : new String[] {"003", "008", "014", "027", "033", "064"}) {
      recognizer.reset();
      EmotionScores scores =
          recognizer.push(ImageFrame.read(london.resolve(person + "_neutral_left_profile.jpg")));
      turnedAwayCount += scores.status() == Status.TURNED_AWAY ? 1 : 0;
    }

    assertThat(turnedAwayCount).isGreaterThanOrEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "0x202020, 250, 240, 140, 80", // a dark mask
    "0xb08060, 255, 250, 150, 60", // a hand
    "0xf0f0f0, 280, 255, 80, 140", // a cup
  })
  void reportsCoveredWhenMouthIsOccludedMidStream(int color, int x, int y, int width, int height) {
    try (SimulatedCamera camera = new SimulatedCamera()) {
      long id = SimulatedCamera.getFaceId(camera.pushFor(SceneImage.of(HOPPER), 1));
      SceneImage hidden =
          SceneImage.of(HOPPER).fillRectangle(x, y, width, height, new Color(color));

      assertThat(camera.recordScores(hidden, 0.5))
          .allMatch(scores ->
              scores.status() == Status.COVERED && SimulatedCamera.getFaceId(scores) == id);
      assertThat(camera.pushFrame(SceneImage.of(HOPPER)).top()).contains(Emotion.NEUTRAL);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"mien", "mediapipe"})
  void readsFaceWithSunglassesButNotWithMask(String finder) {
    SceneImage glasses =
        SceneImage.of(ASTRONAUT)
            .fillRectangle(262, 178, 50, 32, Color.BLACK)
            .fillRectangle(330, 182, 50, 32, Color.BLACK);
    SceneImage masked = SceneImage.of(ASTRONAUT).fillRectangle(265, 245, 110, 60, Color.WHITE);
    try (EmotionRecognizer withFinder = EmotionRecognizer.builder().finder(finder).build()) {
      assertThat(withFinder.analyze(glasses.toFrame()).get(0).top()).contains(Emotion.HAPPINESS);
      assertThat(withFinder.analyze(masked.toFrame()))
          .noneMatch(scores -> scores.top().isPresent());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {90, 180, 270})
  void rotatedFaceGetsItsUprightLabelOrNone(int degrees) {
    for (Portrait portrait : List.of(ASTRONAUT, HOPPER)) {
      ImageFrame upright = ImageFrame.of(portrait.image());
      Emotion expected = recognizer.analyze(upright).getFirst().top().orElseThrow();
      ImageFrame rotated = upright.rotated(degrees);

      assertThat(recognizer.analyze(rotated))
          .allMatch(face -> face.top().orElse(expected) == expected);
      assertThat(recognizer.analyze(rotated.rotated(360 - degrees)))
          .as("turned back")
          .map(face -> face.top().orElseThrow())
          .containsExactly(expected);
    }
  }

  private void assertUnread(ImageFrame frame, Status expectedStatus) {
    EmotionScores scores = recognizer.push(frame);

    assertThat(scores.status()).isEqualTo(expectedStatus);
    assertThat(scores.face()).isPresent();
    assertThat(scores.top()).isEmpty();
    assertThat(scores.get(Emotion.NEUTRAL)).isZero();
  }
}
