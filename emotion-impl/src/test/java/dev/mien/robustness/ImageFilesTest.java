package dev.mien.robustness;

import static dev.mien.robustness.TestImages.REFERENCE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An image file decodes like the reference image, however it was saved. */
class ImageFilesTest {
  private static final String NON_ASCII_NAME = "снимок 写真 é 🙂.png";

  @AutoClose private static final EmotionRecognizer RECOGNIZER = EmotionRecognizer.create();
  private static final EmotionScores EXPECTED = RECOGNIZER.analyze(ImageFrame.of(REFERENCE)).get(0);

  @ParameterizedTest
  @MethodSource("dev.mien.robustness.ImageSamples#createValid")
  void decodesLikeReferenceImage(ImageSamples.Valid sample) {
    byte[] bytes = sample.bytes().clone();
    ImageFrame frame = ImageFrame.decode(bytes);

    assertThat(bytes).as("the caller's bytes").isEqualTo(sample.bytes());
    assertThat(TestImages.computeMeanError(frame, sample.name().startsWith("grey")))
        .isLessThanOrEqualTo(sample.tolerance());
    List<EmotionScores> faces = RECOGNIZER.analyze(frame);
    assertThat(faces).hasSize(1);
    assertThat(faces.get(0).top()).contains(Emotion.HAPPINESS);
    assertThat(TestImages.computeMaxScoreDifference(faces.get(0), EXPECTED))
        .isLessThanOrEqualTo(sample.tolerance() == 0 ? 0 : 0.1);
  }

  @Test
  @DisabledIfSystemProperty(named = ImageSamples.OLD_CODECS, matches = "true")
  void appliesWebpExifOrientation() {
    assertThat(TestImages.readRgb(ImageFrame.decode(ImageSamples.createWebpWithExif(6))))
        .isEqualTo(TestImages.readRgb(ImageFrame.of(REFERENCE).rotated(90)));
  }

  @Test
  @DisabledIfSystemProperty(named = ImageSamples.OLD_CODECS, matches = "true")
  void readsGifWithBackgroundIndexOutsidePalette() {
    var bilevel = new BufferedImage(9, 7, BufferedImage.TYPE_BYTE_BINARY);
    bilevel.setRGB(3, 2, 0xffffffff);
    byte[] gif = ByteEdits.patch(TestImages.encode(bilevel, "gif"), b -> b.put(11, (byte) 255));

    assertThat(TestImages.readRgb(ImageFrame.decode(gif)))
        .isEqualTo(TestImages.readRgb(ImageFrame.of(bilevel)));
  }

  @Test
  void readsBilevelNetpbm() {
    for (String file : List.of("P1 2 1 1 0 ", "P4 2 1 \200")) {
      assertThat(TestImages.readRgb(ImageFrame.decode(ByteEdits.toAscii(file))))
          .containsExactly(0, 0xffffff);
    }
  }

  @Test
  void detectsFormatFromContent(@TempDir Path directory) throws IOException {
    assertReadsAt(directory.resolve("really-a-png.jpg"));
  }

  @Test
  void readsNonAsciiPath(@TempDir Path directory) throws IOException {
    assumeTrue(
        UTF_8.name().equals(System.getProperty("sun.jnu.encoding")),
        "this JVM's locale cannot spell the name");
    assertReadsAt(directory.resolve(NON_ASCII_NAME));
  }

  @Test
  void readsFromOtherFileSystems(@TempDir Path directory) throws IOException {
    try (FileSystem zip =
        FileSystems.newFileSystem(directory.resolve("album.zip"), Map.of("create", "true"))) {
      assertReadsAt(zip.getPath(NON_ASCII_NAME));
    }
  }

  private static void assertReadsAt(Path file) throws IOException {
    Files.write(file, TestImages.readBytes("plain.png"));
    assertThat(RECOGNIZER.analyze(ImageFrame.read(file))).containsExactly(EXPECTED);
  }
}
