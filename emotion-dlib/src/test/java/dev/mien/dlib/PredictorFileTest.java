package dev.mien.dlib;

import static dev.mien.dlib.Portraits.SMILING;
import static dev.mien.dlib.Portraits.withDlib;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.MienException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Properties;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

class PredictorFileTest {
  private final Properties originalProperties = (Properties) System.getProperties().clone();
  private final Path installedPredictor = PredictorFile.resolvePath();
  @TempDir Path directory;

  @AfterEach
  void restoreProperties() {
    System.setProperties(originalProperties);
  }

  @Test
  void reportsHowToInstallMissingFile() {
    assertRejected(directory.resolve("absent.dat"), "no readable file");
    assertRejected(directory, "no readable file");
  }

  @Test
  void rejectsFileThatIsNotAPredictor() throws IOException {
    assertRejected(Portraits.ROOT.resolve("portraits/astronaut.png"), "not a shape predictor");
    assertRejected(write(new byte[0]), "empty");
    // Version 1, and then a matrix of 10 rows and 1 column.
    assertRejected(write(new byte[] {1, 1, -127, 10, -127, 1}), "68 points");
  }

  @Test
  @ExtendWith(NeedsPredictor.class)
  void rejectsTruncatedAndCorruptFiles() throws IOException {
    byte[] start;
    try (InputStream in = Files.newInputStream(installedPredictor)) {
      start = in.readNBytes(20_000);
    }
    assertRejected(write(start), "cut short");
    Random random = new Random(1);
    for (int trial = 0; trial < 200; trial++) {
      byte[] damaged = start.clone();
      damaged[random.nextInt(1500)] = (byte) random.nextInt();
      assertRejected(write(damaged), "shape predictor");
    }
    byte[] complete = Files.readAllBytes(installedPredictor);
    Arrays.fill(complete, complete.length - 5000, complete.length - 4000, (byte) 1);
    assertRejected(write(complete), "damaged");
  }

  @Test
  @ExtendWith(NeedsPredictor.class)
  void loadsOnceEvenIfInterrupted() throws IOException {
    Path link = Files.createSymbolicLink(directory.resolve("my predictor.dat"), installedPredictor);
    System.setProperty(PredictorFile.PROPERTY, link.toString());
    Thread.currentThread().interrupt();
    withDlib().build().close();
    assertThat(Thread.interrupted()).isTrue();
    Files.delete(link);
    try (EmotionRecognizer second = withDlib().build()) {
      assertThat(second.push(SMILING).top()).contains(Emotion.HAPPINESS);
    }
  }

  private Path write(byte[] bytes) throws IOException {
    return Files.write(Files.createTempFile(directory, "predictor", ".dat"), bytes);
  }

  private static void assertRejected(Path file, String expectedMessage) {
    System.setProperty(PredictorFile.PROPERTY, file.toString());
    assertThatThrownBy(() -> withDlib().build())
        .isInstanceOf(MienException.class)
        .hasMessageContainingAll(file.toString(), expectedMessage, "libdlib-data", "dlib-models");
  }
}
