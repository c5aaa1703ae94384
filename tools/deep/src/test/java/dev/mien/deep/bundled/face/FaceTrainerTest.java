package dev.mien.deep.bundled.face;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.impl.detection.FaceAnalyzer;
import dev.mien.impl.detection.Observation;
import dev.mien.impl.model.Appearance;
import dev.mien.impl.model.FaceNetwork;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Region;
import dev.mien.training.internal.augment.GrayImages;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FaceTrainerTest {
  private static final List<AnnotatedFace> FACES = PortraitFaces.ALL;

  // The face region whose crop is a whole image of the view's size.
  private static final Region FULL_VIEW_REGION =
      NetworkLayout.VIEW_BOUNDS.scaled(1 / 1.3).shifted(0, 0.06);

  @Test
  void exportsNetworkThatLocalizesLandmarks(@TempDir Path checkpointDirectory) throws IOException {
    FaceData data = PortraitFaces.createData();
    byte[] onnx = new FaceTrainer(5, 1, checkpointDirectory).train(data);

    try (FaceAnalyzer analyzer =
        FaceAnalyzer.open(
            new FaceNetwork(onnx, NetworkLayout.SPEC, -100, 0, Map.of()), Appearance.NONE)) {
      for (AnnotatedFace face : FACES) {
        var shiftedRegion = face.shape().region().shifted(0.12, 0);
        Observation detected = analyzer.analyzeRegion(face.image(), shiftedRegion).orElseThrow();
        assertThat(detected.region().distanceTo(face.shape().region())).isLessThan(0.08);
      }
    }
    assertThat(new FaceTrainer(5, 1, checkpointDirectory).train(data))
        .as("resumed")
        .isEqualTo(onnx);
  }

  @Test
  void restoresFaceAfterMirroringTwice() {
    AnnotatedFace face = FACES.get(0);
    AnnotatedFace mirroredTwice = face.mirror().mirror();

    assertThat(face.mirror().blendshapes()).isNotEqualTo(face.blendshapes());
    assertThat(mirroredTwice.blendshapes()).isEqualTo(face.blendshapes());
    assertThat(mirroredTwice.shape().region().distanceTo(face.shape().region())).isLessThan(1e-4);
  }

  @Test
  void alignsLandmarkTargetsWithAugmentedView() {
    ViewAugmenter augmenter = new ViewAugmenter(PortraitFaces.createData(), new Random(1));
    float[] view = new float[NetworkLayout.PIXEL_COUNT];
    List<Double> errors = new ArrayList<>();
    try (FaceAnalyzer analyzer = PortraitFaces.openAnalyzer()) {
      for (int trial = 0; trial < 60; trial++) {
        double[] target = augmenter.drawLabeled(FACES.get(trial % FACES.size()), view);
        analyzer
            .analyzeRegion(
                GrayImages.toPixels(view, NetworkLayout.VIEW_SIZE_PIXELS), FULL_VIEW_REGION)
            .ifPresent(detected -> errors.add(computeNoseError(detected.shape(), target)));
      }
    }

    assertThat(errors).filteredOn(pixels -> pixels < 1.5).hasSizeGreaterThan(50);
  }

  private static double computeNoseError(FaceShape detected, double[] target) {
    return Math.hypot(
        detected.x(30)
            - NetworkLayout.VIEW_BOUNDS.x()
            - NetworkLayout.LANDMARK_UNIT_PIXELS * target[60],
        detected.y(30)
            - NetworkLayout.VIEW_BOUNDS.y()
            - NetworkLayout.LANDMARK_UNIT_PIXELS * target[61]);
  }
}
