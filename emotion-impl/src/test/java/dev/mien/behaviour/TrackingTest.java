package dev.mien.behaviour;

import static dev.mien.behaviour.Portrait.ASTRONAUT;
import static dev.mien.behaviour.Portrait.HOPPER;
import static dev.mien.behaviour.SimulatedCamera.getFaceId;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.RestingFace;
import dev.mien.Status;
import dev.mien.stream.EmotionStream;
import java.awt.Color;
import java.awt.image.RescaleOp;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrackingTest {
  @AutoClose private final SimulatedCamera camera = new SimulatedCamera();

  @ParameterizedTest
  @CsvSource({"false, 6", "false, 16", "true, 12"})
  void keepsIdsWhenPathsCross(boolean identicalFaces, int pixelsPerFrame) {
    Set<Long> seenIds = new HashSet<>();
    List<EmotionScores> faces = List.of();
    for (int offsetPixels = 0; offsetPixels <= 640; offsetPixels += pixelsPerFrame) {
      faces =
          camera.pushAllFaces(
              new SceneImage(960, 540)
                  .addFace(identicalFaces ? ASTRONAUT : HOPPER, 160 + offsetPixels, 270, 140)
                  .addFace(ASTRONAUT, 800 - offsetPixels, 280, 120));
      faces.forEach(face -> seenIds.add(getFaceId(face)));
    }

    assertThat(seenIds).containsExactlyInAnyOrder(1L, 2L);
    assertThat(faces).map(SimulatedCamera::getFaceId).containsExactly(1L, 2L);
    assertThat(faces.get(0).face().orElseThrow().box().x())
        .as("the larger face ends on the right")
        .isGreaterThan(600);
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 640, 480", "230, 140, 180, 200", "230, 250, 180, 100", "230, 140, 80, 200"})
  void keepsIdThroughHalfSecondOcclusion(int x, int y, int width, int height) {
    long before = getFaceId(camera.pushFor(SceneImage.of(ASTRONAUT), 0.5));
    List<EmotionScores> during =
        camera.recordScores(
            SceneImage.of(ASTRONAUT).fillRectangle(x, y, width, height, new Color(0xb08060)), 0.5);

    assertThat(during).allMatch(scores -> scores.face().isEmpty() || getFaceId(scores) == before);
    assertThat(camera.recognizer.isPresent(before)).isTrue();
    assertThat(getFaceId(camera.pushFor(SceneImage.of(ASTRONAUT), 0.3))).isEqualTo(before);
  }

  @Test
  void newPersonAtSamePositionInheritsNoState() {
    long first = getFaceId(camera.pushFor(SceneImage.of(HOPPER), 2));

    EmotionScores second = camera.pushFor(SceneImage.of(ASTRONAUT), 1.5);

    assertThat(getFaceId(second)).isNotEqualTo(first);
    assertThat(second.top()).contains(Emotion.HAPPINESS);
    assertThat(camera.recognizer.restingFace(getFaceId(second))).isEmpty();
  }

  @Test
  void excludesFramesOfAnotherPersonFromBaseline() {
    long id = getFaceId(camera.pushFor(SceneImage.of(HOPPER), 2));
    SceneImage other = SceneImage.of(ASTRONAUT);
    camera.pushFor(other, 0.2);
    RestingFace before = camera.recognizer.restingFace(id).orElseThrow();
    camera.pushFor(other, 0.6);

    assertThat(camera.recognizer.restingFace(id)).contains(before);
  }

  @ParameterizedTest
  @CsvSource({"false, 0", "true, 0", "false, 1", "true, 1"})
  void changeOfPersonGivesANewIdInGrayAndThroughADissolve(boolean gray, double dissolveSeconds) {
    UnaryOperator<SceneImage> filter = scene -> gray ? scene.toGray() : scene;
    long first = getFaceId(camera.pushFor(filter.apply(SceneImage.of(HOPPER)), 2));
    for (int frame = 0; frame < 30 * dissolveSeconds; frame++) {
      camera.pushFrame(
          filter.apply(
              SceneImage.of(HOPPER)
                  .blend(SceneImage.of(ASTRONAUT), frame / (30 * dissolveSeconds))));
    }

    assertThat(getFaceId(camera.pushFor(filter.apply(SceneImage.of(ASTRONAUT)), 1.5)))
        .isNotEqualTo(first);
  }

  @Test
  void keepsOneIdInADimNoisyRoom() {
    var random = new Random(1);
    for (int frame = 0; frame < 90; frame++) {
      assertThat(getFaceId(camera.pushFrame(SceneImage.of(HOPPER).addLowLightNoise(random))))
          .isEqualTo(1);
    }
  }

  @Test
  void removesTrackAfterLostTimeout() {
    long first = getFaceId(camera.pushFor(SceneImage.of(HOPPER), 0.2));

    assertThat(camera.pushFor(new SceneImage(), 3.1).status()).isEqualTo(Status.NO_FACE);
    assertThat(camera.recognizer.isPresent(first)).isFalse();
    assertThat(getFaceId(camera.pushFor(SceneImage.of(HOPPER), 0.3))).isNotEqualTo(first);
  }

  @Test
  void assignsNewIdAfterLongFrameGap() {
    long first = getFaceId(camera.recognizer.push(SceneImage.of(HOPPER).toFrameAt(0)));

    assertThat(getFaceId(camera.recognizer.push(SceneImage.of(HOPPER).toFrameAt(2))))
        .as("a slow camera")
        .isEqualTo(first);
    assertThat(getFaceId(camera.recognizer.push(SceneImage.of(HOPPER).toFrameAt(60))))
        .isNotEqualTo(first);
  }

  @Test
  void keepsIdOfFaceHiddenForTwoSeconds() {
    long first = getFaceId(camera.pushFor(SceneImage.of(HOPPER), 0.2));
    camera.pushFor(new SceneImage(), 2);

    assertThat(getFaceId(camera.pushFor(SceneImage.of(HOPPER), 0.2))).isEqualTo(first);
  }

  @Test
  void largerNewFaceBecomesPrimary() {
    camera.pushFor(new SceneImage().addFace(ASTRONAUT, 120, 240, 90), 0.3);

    EmotionScores main =
        camera.pushFor(
            new SceneImage().addFace(ASTRONAUT, 120, 240, 90).addFace(HOPPER, 450, 240, 180), 1);

    assertThat(main.face().orElseThrow().box().x()).isGreaterThan(300);
    assertThat(camera.recognizer.mainFaceId()).hasValue(getFaceId(main));
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "2, 2", "3, 16"})
  void pushAndMoodUseSamePrimaryFace(long seed, int maxFaces) {
    int comparisonCount = 0;
    var random = new Random(seed * 7919);
    EmotionRecognizer.Builder builder = EmotionRecognizer.builder().maxFaces(maxFaces);
    try (EmotionRecognizer reference = builder.build();
        EmotionStream stream = EmotionStream.of(builder.build())) {
      for (int cut = 0, frames = 0; cut < 8; cut++) {
        SceneImage scene = new SceneImage();
        for (int x : new int[] {160, 480}) {
          if (random.nextInt(4) > 0) {
            scene.addFace(
                random.nextBoolean() ? HOPPER : ASTRONAUT, x, 240, random.nextInt(80, 170));
          }
        }
        Optional<Emotion> before = Optional.empty();
        for (int frame = 0; frame < 6; frame++) {
          ImageFrame next = scene.toFrameAt(0.2 * frames++);
          OptionalLong idBefore = reference.mainFaceId();
          Optional<Emotion> top = reference.push(next).top();
          stream.push(next);
          Optional<Emotion> mood = stream.mood(Duration.ofMillis(100)).top();
          if (top.isPresent() && top.equals(before) && reference.mainFaceId().equals(idBefore)) {
            assertThat(mood).isEqualTo(top);
            comparisonCount++;
          }
          before = top;
        }
      }
    }
    assertThat(comparisonCount).isGreaterThan(10);
  }

  @Test
  void keepsIdAfterGlobalLightingChange() {
    long first = getFaceId(camera.pushFor(SceneImage.of(ASTRONAUT), 1));
    SceneImage warm = SceneImage.of(ASTRONAUT);
    new RescaleOp(new float[] {1.05f, 1, 0.95f}, new float[3], null).filter(warm.image, warm.image);

    assertThat(getFaceId(camera.pushFor(warm, 1.5))).isEqualTo(first);
    assertThat(getFaceId(camera.pushFor(SceneImage.of(ASTRONAUT).toGray(), 1.5))).isEqualTo(first);
  }

  @Test
  void advancesSmoothingForUntimedFramesWithFrozenClock() {
    try (EmotionRecognizer recognizer = EmotionRecognizer.builder().clock(() -> 0).build()) {
      ImageFrame neutral = SceneImage.of(HOPPER).toFrame();
      ImageFrame smiling = SceneImage.of(Portrait.HOPPER_SMILING).toFrame();
      for (int frame = 0; frame < 60; frame++) {
        recognizer.push(frame < 30 ? neutral : smiling);
      }

      assertThat(recognizer.push(smiling).top()).contains(Emotion.HAPPINESS);
    }
  }

  @ParameterizedTest
  @CsvSource({"0.1, 60", "0.5, 150", "1.3, 50", "2.1, 400"})
  void detectsNewFaceWithin300Milliseconds(double emptySeconds, int size) {
    camera.pushFor(new SceneImage(), emptySeconds);

    assertThat(camera.pushFor(new SceneImage().addFace(ASTRONAUT, 400, 240, size), 0.3).top())
        .contains(Emotion.HAPPINESS);
  }

  @Test
  void detectsSmallSecondFace() {
    camera.pushFor(new SceneImage().addFace(HOPPER, 180, 240, 170), 0.5);
    SceneImage both =
        new SceneImage().addFace(HOPPER, 180, 240, 170).addFace(ASTRONAUT, 540, 120, 50);
    camera.pushFor(both, 0.3);

    assertThat(camera.pushAllFaces(both)).hasSize(2);
  }

  @Test
  void createsNoDuplicateTrackAfterJumpCut() {
    for (int cut = 0; cut < 6; cut++) {
      SceneImage scene =
          new SceneImage().addFace(cut % 2 == 0 ? HOPPER : ASTRONAUT, 300 + 12 * cut, 240, 130);
      for (int frame = 0; frame < 10; frame++) {
        assertThat(camera.pushAllFaces(scene)).hasSize(1);
      }
    }
  }

  @Test
  void tracksAtMostMaxFaces() {
    SceneImage three =
        new SceneImage()
            .addFace(HOPPER, 100, 240, 80)
            .addFace(ASTRONAUT, 310, 240, 120)
            .addFace(HOPPER, 530, 240, 100);
    try (SimulatedCamera limited =
        new SimulatedCamera(EmotionRecognizer.builder().maxFaces(2), 30)) {
      assertThat(limited.pushAllFaces(three))
          .hasSize(2)
          .allMatch(scores -> scores.face().orElseThrow().box().x() > 200);
      assertThat(camera.pushAllFaces(three)).hasSize(3);
    }
  }
}
