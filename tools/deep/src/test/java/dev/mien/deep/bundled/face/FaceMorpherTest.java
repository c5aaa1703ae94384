package dev.mien.deep.bundled.face;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mien.Action;
import dev.mien.Emotion;
import dev.mien.impl.detection.Blendshapes;
import dev.mien.impl.detection.FaceAnalyzer;
import dev.mien.impl.detection.Observation;
import dev.mien.spi.FaceShape;
import dev.mien.training.data.Label;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FaceMorpherTest {
  private static final ExpressionModel MODEL = new ExpressionModel(PortraitFaces.ALL);

  private final AnnotatedFace neutral = PortraitFaces.getFirst(Emotion.NEUTRAL);
  private final AnnotatedFace smiling = PortraitFaces.getFirst(Emotion.HAPPINESS);
  @AutoClose private final FaceAnalyzer analyzer = PortraitFaces.openAnalyzer();

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.9})
  void transfersSmileAndKeepsLandmarksOnFace(double donorFraction) {
    AnnotatedFace morph = morph(new FaceMorpher.Weights(1, 1, donorFraction));

    assertThat(measureSmile(morph)).isGreaterThan(measureSmile(neutral) + 0.25);
    FaceShape detected = analyze(morph).shape();
    for (int point : new int[] {30, 36, 45, 48, 54}) {
      assertThat(
              Math.hypot(
                  detected.x(point) - morph.shape().x(point),
                  detected.y(point) - morph.shape().y(point)))
          .isLessThan(0.04 * morph.shape().region().size());
    }
  }

  @Test
  void keepsMouthWhenOnlyUpperFaceIsTransferred() {
    assertThat(measureSmile(morph(new FaceMorpher.Weights(1, 0, 0.9))))
        .isCloseTo(measureSmile(neutral), within(0.1));
  }

  @Test
  void generatesSameFaceForSameIndexInAnyOrder() {
    var transferSet = new TransferSet(PortraitFaces.ALL, PortraitFaces.ALL, 1);

    byte[] alone = SyntheticFaceCodec.encode(transferSet.generate(List.of(5)));
    List<AnnotatedFace> several = transferSet.generate(List.of(3, 4, 5));

    assertThat(SyntheticFaceCodec.encode(several.subList(2, 3))).isEqualTo(alone);
    assertThat(SyntheticFaceCodec.encode(several.subList(1, 2))).isNotEqualTo(alone);
  }

  @Test
  void restoresStoredFacesWithEachKindOfLabel() {
    var disputed = new Label(Map.of("fear", 0.5, "surprise", 0.5), Optional.empty(), "fear");
    List<AnnotatedFace> faces =
        List.of(
            smiling, neutral.withLabel(Optional.of(disputed)), neutral.withLabel(Optional.empty()));

    List<AnnotatedFace> restored = SyntheticFaceCodec.decode(SyntheticFaceCodec.encode(faces));

    for (int i = 0; i < faces.size(); i++) {
      assertThat(Target.of(restored.get(i), restored.get(i).shape()))
          .containsExactly(Target.of(faces.get(i), faces.get(i).shape()), within(1e-5));
      assertThat(measureSmile(restored.get(i))).isCloseTo(measureSmile(faces.get(i)), within(0.02));
    }
  }

  private AnnotatedFace morph(FaceMorpher.Weights weights) {
    return new FaceMorpher(MODEL).morph(neutral, smiling, weights);
  }

  private Observation analyze(AnnotatedFace face) {
    return analyzer.analyzeRegion(face.image(), face.shape().region()).orElseThrow();
  }

  private double measureSmile(AnnotatedFace face) {
    return Blendshapes.computeLevels(analyze(face).actions())[Action.SMILE.ordinal()];
  }
}
