package dev.mien.deep.bundled.face;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.Emotion;
import dev.mien.impl.detection.FacePreprocessor;
import dev.mien.spi.FaceShape;
import dev.mien.training.data.Label;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetTest {
  @ParameterizedTest
  @CsvSource({
    "ANGER, 0.8, 0.7, NEUTRAL",
    "ANGER, 0.1, 0.7, ANGER",
    "ANGER, 0.8, 0.1, ANGER",
    "HAPPINESS, 0.8, 0.7, HAPPINESS"
  })
  void labelsOnlyYawnsAsNeutral(Emotion label, float blink, float jawOpening, Emotion expected) {
    AnnotatedFace portrait = PortraitFaces.getFirst(Emotion.NEUTRAL);
    float[] blendshapes = portrait.blendshapes().clone();
    blendshapes[9] = blink;
    blendshapes[10] = blink;
    blendshapes[25] = jawOpening;
    var face =
        new AnnotatedFace(
            portrait.image(), portrait.shape(), blendshapes, Optional.of(Label.of(label)));

    assertThat(Target.of(face, face.shape())[Target.VOTES_OFFSET + expected.ordinal()])
        .isEqualTo(1);
    assertThat(new ExpressionPair(portrait, face).getModelLabel().original())
        .isEqualTo(expected.label());
  }

  @Test
  void marksViewAsOccludedOnlyIfItsMouthChanged() {
    FaceData data = PortraitFaces.createData();
    AnnotatedFace face = PortraitFaces.getFirst(Emotion.HAPPINESS);
    FaceShape shape =
        face.shape()
            .moved(
                NetworkLayout.INPUT.getCropRegion(face.shape().region()),
                NetworkLayout.VIEW_BOUNDS);
    float[] unoccluded = new float[NetworkLayout.PIXEL_COUNT];
    new FacePreprocessor(NetworkLayout.INPUT).crop(face.image(), face.shape().region(), unoccluded);
    Random random = new Random(1);
    var generator =
        new OcclusionGenerator(
            new Painter(data.unlabeled(), random), data.masks(), data.hands(), random);
    int occludedCount = 0;

    for (int trial = 0; trial < 400; trial++) {
      float[] view = unoccluded.clone();
      double occlusion = generator.apply(view, shape);
      long changedLipCount =
          IntStream.range(48, FaceShape.POINTS)
              .map(point ->
                  ((int) shape.y(point)) * NetworkLayout.VIEW_SIZE_PIXELS + (int) shape.x(point))
              .filter(pixel -> view[pixel] != unoccluded[pixel])
              .count();
      if (occlusion == 1) {
        occludedCount++;
        assertThat(changedLipCount).isGreaterThanOrEqualTo(12);
      }
    }

    assertThat(occludedCount).isBetween(20, 60);
  }
}
