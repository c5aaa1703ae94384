package dev.mien.robustness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.MienException;
import dev.mien.Status;
import java.awt.image.BufferedImage;
import java.awt.image.RescaleOp;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A format 4 manifest alone says how a face network is fed and read. The fixture's network takes
 * 32×32 RGB from 0 to 1, and gives its outputs in reverse order: constant landmarks, a yaw of 2
 * units of 10°, and the mean of each channel as the appearance. Its classifier calls a red face
 * happy.
 */
class FaceNetworkSpecTest {
  private static final Path MODEL = OldFilesTest.getModelPath("format-4/color");

  private static EmotionScores analyze(byte[] model, BufferedImage photo) {
    try (var recognizer =
        EmotionRecognizer.builder().model(new ByteArrayInputStream(model)).build()) {
      return recognizer.analyze(ImageFrame.of(photo)).getFirst();
    }
  }

  private static byte[] editManifest(String line, String replacement) throws IOException {
    var parts = ModelFilesTest.unzip(Files.readAllBytes(MODEL));
    String manifest = new String(parts.get("model.properties"), UTF_8);
    assertThat(manifest).contains(line);
    parts.put("model.properties", manifest.replace(line, replacement).getBytes(UTF_8));
    return ModelFilesTest.zip(parts);
  }

  private static BufferedImage tint(float red, float blue) {
    var copy =
        new BufferedImage(
            TestImages.HOPPER.getWidth(),
            TestImages.HOPPER.getHeight(),
            BufferedImage.TYPE_INT_RGB);
    copy.createGraphics().drawImage(TestImages.HOPPER, 0, 0, null);
    return new RescaleOp(new float[] {red, 1, blue}, new float[3], null).filter(copy, null);
  }

  @Test
  void feedsColorPlanesAndReadsOutputsByName() throws IOException {
    byte[] model = Files.readAllBytes(MODEL);
    EmotionScores red = analyze(model, tint(1, 0.6f));

    assertThat(red.top()).contains(Emotion.HAPPINESS);
    assertThat(red.face().orElseThrow().pose().yaw()).isCloseTo(20, within(1e-3));
    assertThat(analyze(model, tint(0.5f, 1.3f)).top()).contains(Emotion.NEUTRAL);
  }

  @Test
  void appliesStoredThresholds() throws IOException {
    assertThat(analyze(Files.readAllBytes(MODEL), TestImages.HOPPER).isLookingAtCamera()).isTrue();
    assertThat(
            analyze(editManifest("gaze.max.yaw=25.0", "gaze.max.yaw=15"), TestImages.HOPPER)
                .isLookingAtCamera())
        .isFalse();
    assertThat(
            analyze(editManifest("quality.max.yaw=40.0", "quality.max.yaw=15"), TestImages.HOPPER)
                .status())
        .isEqualTo(Status.TURNED_AWAY);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          input.channels=3 | input.channels=2 | face.input.channels must be 1 or 3, but was 2
          input.size=32 | input.size=9999 | face.input.size must be in [32, 256], but was 9999
          unit-range | none | face.input.normalization must be one of [standardize, unit-range]
          pose.length=2 | pose.length=3 | face.output.pose.length must be in [2, 2], but was 3
          landmarks.offset=61 | landmarks.offset=62 | must have 198 values, but had 197
          migrations=0 | migrations=f | migrations/f000000000000001.bin is missing
          hysteresis=0.1 | hysteresis=1.4 | scoring.hysteresis must be in [0, 1], but was 1.4
          """)
  void rejectsAnInvalidManifest(String line, String replacement, String message)
      throws IOException {
    byte[] model = editManifest(line, replacement);

    assertThatThrownBy(() -> analyze(model, TestImages.HOPPER))
        .isInstanceOf(MienException.class)
        .hasMessageContaining(message);
  }
}
