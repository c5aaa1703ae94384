package dev.mien.robustness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mien.EmotionRecognizer;
import dev.mien.ImageFrame;
import dev.mien.MienException;
import dev.mien.RestingFace;
import dev.mien.internal.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A resting face is saved atomically, and an invalid file is rejected. */
class RestingFaceFilesTest {
  private static final RestingFace FACE =
      RestingFace.of(42, "mien", new double[] {1.5, -2, 0, 1e-9}).withActions(new double[] {0.25});

  @TempDir Path directory;

  @Test
  void namesTheFileAndTheReason() throws IOException {
    byte[] intact = FACE.toBytes();

    assertRejected(new byte[0], "Not a saved resting face");
    assertRejected(TestImages.readBytes("plain.png"), "Not a saved resting face");
    assertRejected(Arrays.copyOf(intact, intact.length - 1), "damaged");
    assertRejected(Arrays.copyOf(intact, 40), "must be at least 60 bytes, but was 40");
    assertRejected(Arrays.copyOf(intact, 1 << 20), "too large");
    assertRejected(ByteEdits.patch(intact, bytes -> bytes.putInt(8, 3)), "needs a newer Mien");
    assertRejected(ByteEdits.patch(intact, bytes -> bytes.putDouble(24, 1.25)), "damaged");
    assertThatIOException()
        .isThrownBy(() -> RestingFace.load(directory))
        .withMessageContaining(directory.toString());
  }

  @Test
  void rejectsAnyRandomCorruption() {
    Random random = new Random(1);
    for (int trial = 0; trial < 3000; trial++) {
      byte[] damaged = ByteEdits.corrupt(FACE.toBytes(), random);
      if (!Arrays.equals(damaged, FACE.toBytes())) {
        assertThatThrownBy(() -> RestingFace.fromBytes(damaged)).isInstanceOf(MienException.class);
      }
    }
  }

  @Test
  void rejectsRestingFaceFromOtherFeatureSpace() throws IOException {
    RestingFace foreign = RestingFace.load(OldFilesTest.RESTING_FACE);
    try (EmotionRecognizer recognizer = EmotionRecognizer.create()) {
      long id = recognizer.push(ImageFrame.of(TestImages.REFERENCE)).face().orElseThrow().id();

      assertThatThrownBy(() -> recognizer.setRestingFace(id, foreign))
          .isInstanceOf(MienException.class)
          .hasMessageContaining("other features");
    }
  }

  @Test
  void recordsFinderAndRejectsMismatch() {
    ImageFrame frame = ImageFrame.of(TestImages.HOPPER);
    try (EmotionRecognizer mesh = EmotionRecognizer.builder().finder("mediapipe").build();
        EmotionRecognizer defaultRecognizer = EmotionRecognizer.create()) {
      RestingFace saved = RestingFace.fromBytes(mesh.measureRestingFace(List.of(frame)).toBytes());
      long id = defaultRecognizer.push(frame).face().orElseThrow().id();

      assertThat(saved.finder()).contains("mediapipe");
      assertThat(mesh.setRestingFace(mesh.push(frame).face().orElseThrow().id(), saved)).isTrue();
      assertThatThrownBy(() -> defaultRecognizer.setRestingFace(id, saved))
          .isInstanceOf(MienException.class)
          .hasMessageContaining("finder mediapipe, not mien");
    }
  }

  @Test
  void failedWriteKeepsOldFileAndLeavesNoTemporaryFile() throws IOException {
    Path file = directory.resolve("visitor.rest");
    FACE.save(file);
    AtomicFile.Content halfWritten =
        temporaryFile -> {
          Files.write(temporaryFile, new byte[5]);
          throw new IOException("The disk is full");
        };

    assertThatIOException().isThrownBy(() -> AtomicFile.write(file, halfWritten));
    assertThat(RestingFace.load(file)).isEqualTo(FACE);
    assertThat(directory.toFile().list()).containsExactly("visitor.rest");
  }

  @Test
  void saveReportsMissingParentOrDirectoryAtPath() {
    for (Path path : new Path[] {directory, directory.resolve("absent/visitor.rest")}) {
      assertThatIOException()
          .isThrownBy(() -> FACE.save(path))
          .withMessageStartingWith(path + ": ");
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void overwriteKeepsLinksAndPermissionsAtMaxNameLength() throws IOException {
    Path file = Files.write(directory.resolve("x".repeat(250) + ".rest"), new byte[1]);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(directory.resolve("latest.rest"), file);

    FACE.save(link);

    assertThat(link).isSymbolicLink();
    assertThat(RestingFace.load(file)).isEqualTo(FACE);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  private void assertRejected(byte[] bytes, String expectedMessage) throws IOException {
    Path file = Files.write(directory.resolve("wrong.rest"), bytes);
    assertThatThrownBy(() -> RestingFace.load(file))
        .isInstanceOf(MienException.class)
        .hasMessageContainingAll(file.toString(), expectedMessage);
  }
}
