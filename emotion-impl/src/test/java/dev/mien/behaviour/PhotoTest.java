package dev.mien.behaviour;

import static dev.mien.behaviour.Portrait.ASTRONAUT;
import static dev.mien.behaviour.Portrait.HOPPER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.Face;
import dev.mien.ImageFrame;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PhotoTest {
  @AutoClose private final EmotionRecognizer recognizer = EmotionRecognizer.create();

  @Test
  void readsEveryFaceLargestFirst() {
    List<EmotionScores> faces =
        recognizer.analyze(
            new SceneImage()
                .addFace(ASTRONAUT, 130, 240, 90)
                .addFace(HOPPER, 430, 240, 170)
                .toFrame());

    assertThat(faces)
        .map(face -> face.top().orElseThrow())
        .containsExactly(Emotion.NEUTRAL, Emotion.HAPPINESS);
    assertThat(faces).map(SimulatedCamera::getFaceId).containsExactly(1L, 2L);
  }

  @Test
  void findsNoFaceInEmptyImage() {
    assertThat(recognizer.analyze(new SceneImage().toFrame())).isEmpty();
    assertThat(recognizer.analyze(new SceneImage(1, 1).toFrame())).isEmpty();
  }

  @Test
  void locatesLandmarksOnFace() {
    Face face = recognizer.analyze(ImageFrame.of(ASTRONAUT.image())).get(0).face().orElseThrow();

    assertThat(face.landmarks()).hasSize(68);
    assertThat(face.landmarks().get(30).x()).as("tip of the nose").isCloseTo(224, within(5.0));
    assertThat(face.landmarks().get(30).y()).isCloseTo(127, within(7.0));
    assertThat(face.landmarks().get(36).x()).as("eye on the left").isCloseTo(195, within(5.0));
    assertThat(face.landmarks().get(8).y()).as("chin").isCloseTo(176, within(6.0));
    assertThat(face.box().width()).isCloseTo(95, within(8));
    assertThat(face.pose().yaw()).isCloseTo(0, within(10.0));
  }

  @ParameterizedTest
  @ValueSource(ints = {48, 150, 900})
  void findsFaceThatFillsImage(int side) {
    SceneImage crop =
        new SceneImage(side, side).addFace(ASTRONAUT, side / 2.0, side * 0.55, side * 0.9);

    assertThat(recognizer.analyze(crop.toFrame()))
        .map(face -> face.top().orElseThrow())
        .containsExactly(Emotion.HAPPINESS);
  }

  @Test
  void findsEverySmallFaceInA24MegapixelGroup() {
    SceneImage group =
        new SceneImage(6000, 4000)
            .addFace(HOPPER, 3000, 3400, 420)
            .addFace(ASTRONAUT, 1150, 3500, 200);
    for (int i = 0; i < 40; i++) {
      int row = i / 10;
      group.addFace(
          i % 2 == 0 ? ASTRONAUT : HOPPER,
          90 + 641 * (i % 10),
          120 + 773 * row + 23 * (i % 10),
          80);
    }

    assertThat(recognizer.analyze(group.toFrame()))
        .hasSize(42)
        .allMatch(face -> face.top().isPresent());
  }

  @Test
  void findsSmallFacesBesideLargeOne() {
    SceneImage selfie =
        new SceneImage(4000, 3000)
            .addFace(HOPPER, 400, 700, 130)
            .addFace(ASTRONAUT, 3500, 900, 130)
            .addFace(ASTRONAUT, 1900, 1700, 1000);

    assertThat(recognizer.analyze(selfie.toFrame())).hasSize(3);
  }

  @Test
  void analyzeDoesNotChangeStreamState() {
    SceneImage hopper = SceneImage.of(HOPPER);
    try (SimulatedCamera reference = new SimulatedCamera();
        SimulatedCamera interrupted = new SimulatedCamera()) {
      reference.pushFor(hopper, 1);
      interrupted.pushFor(hopper, 1);

      assertThat(interrupted.recognizer.analyze(SceneImage.of(ASTRONAUT).toFrame()))
          .isEqualTo(recognizer.analyze(SceneImage.of(ASTRONAUT).toFrame()));
      assertThat(interrupted.recordScores(hopper, 0.3))
          .isEqualTo(reference.recordScores(hopper, 0.3));
    }
  }
}
