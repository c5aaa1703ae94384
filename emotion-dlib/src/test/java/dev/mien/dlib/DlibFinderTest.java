package dev.mien.dlib;

import static dev.mien.dlib.Portraits.NEUTRAL;
import static dev.mien.dlib.Portraits.SMILING;
import static dev.mien.dlib.Portraits.withDlib;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.Face;
import dev.mien.ImageFrame;
import dev.mien.PixelFormat;
import dev.mien.Status;
import dev.mien.Wrapper;
import dev.mien.spi.FaceFinder;
import dev.mien.spi.Region;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import javax.imageio.ImageIO;
import org.bytedeco.javacpp.PointerScope;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

@ExtendWith(NeedsPredictor.class)
class DlibFinderTest {
  @ParameterizedTest
  @FieldSource("dev.mien.impl.wrapper.Wrappers#NAMES")
  void readsSmileWithEveryWrapper(Wrapper wrapper) {
    try (EmotionRecognizer recognizer = withDlib().wrapper(wrapper).build()) {
      for (int step = 0; step < 4; step++) {
        assertThat(recognizer.push(withStepTime(SMILING, step)).top()).contains(Emotion.HAPPINESS);
      }
    }
  }

  @Test
  void landmarksAndPoseMatchMediaPipeMesh() {
    try (EmotionRecognizer dlib = withDlib().build();
        EmotionRecognizer mesh = EmotionRecognizer.builder().finder("mediapipe").build()) {
      for (ImageFrame portrait : List.of(SMILING, NEUTRAL)) {
        Face actual = findFace(dlib, portrait);
        Face expected = findFace(mesh, portrait);
        for (int point = 0; point < 68; point++) {
          Face.Point actualPoint = actual.landmarks().get(point);
          Face.Point expectedPoint = expected.landmarks().get(point);
          assertThat(
                  Math.hypot(
                      actualPoint.x() - expectedPoint.x(), actualPoint.y() - expectedPoint.y()))
              .as("landmark %d", point)
              .isLessThan(0.08 * expected.box().width());
        }
        assertThat(actual.pose().yaw()).isCloseTo(expected.pose().yaw(), within(8.0));
        assertThat(actual.pose().pitch()).isCloseTo(expected.pose().pitch(), within(8.0));
      }
    }
  }

  @Test
  void yawHasTheDefaultFindersSign() {
    Path london = Portraits.ROOT.resolveSibling("shared/data/london");
    assumeTrue(Files.isDirectory(london), "Needs ../shared/data/london");
    try (EmotionRecognizer dlib = withDlib().build();
        EmotionRecognizer defaultRecognizer = EmotionRecognizer.create()) {
      for (String side : List.of("left", "right")) {
        ImageFrame turned = Portraits.read(london.resolve("003_neutral_" + side + "_3quarter.jpg"));
        double sign = Math.signum(findFace(defaultRecognizer, turned).pose().yaw());
        assertThat(sign * findFace(dlib, turned).pose().yaw()).isGreaterThan(15);
      }
    }
  }

  @Test
  void tracksMovingRotatingFaceUntilItDisappears() throws IOException {
    BufferedImage photo = ImageIO.read(Portraits.ROOT.resolve("portraits/astronaut.png").toFile());
    Set<Long> ids = new HashSet<>();
    try (EmotionRecognizer recognizer = withDlib().build()) {
      for (int step = 0; step < 12; step++) {
        BufferedImage frame = new BufferedImage(640, 480, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = frame.createGraphics();
        canvas.translate(10 * step, 60);
        canvas.rotate(Math.toRadians(3 * step), 225, 120);
        canvas.drawImage(photo, 0, 0, null);
        canvas.dispose();
        EmotionScores scores = recognizer.push(withStepTime(ImageFrame.of(frame), step));
        assertThat(scores.top()).contains(Emotion.HAPPINESS);
        ids.add(scores.face().orElseThrow().id());
      }
      assertThat(ids).hasSize(1);
      assertThat(recognizer.push(withStepTime(createNoiseFrame(640, 480), 12)).status())
          .isEqualTo(Status.NO_FACE);
    }
  }

  @Test
  void fitsNoLandmarksOutsideFace() {
    try (FaceFinder finder = new DlibFinder.Service().open()) {
      assertThat(finder.fit(SMILING.pixels(), new Region(225, 125, 95, 0))).isPresent();
      for (int y = 300; y <= 600; y += 75) {
        for (int x = -50; x <= 550; x += 100) {
          assertThat(finder.fit(SMILING.pixels(), new Region(x, y, 95, 0))).isEmpty();
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"1,1", "3,2", "1,3000", "3000,1", "47,49"})
  void findsNoFaceInDegenerateImages(int width, int height) {
    try (EmotionRecognizer recognizer = withDlib().build()) {
      assertThat(recognizer.analyze(createNoiseFrame(width, height))).isEmpty();
    }
  }

  @Test
  void survivesCallersPointerScope() {
    EmotionRecognizer recognizer;
    try (PointerScope scope = new PointerScope()) {
      recognizer = withDlib().build();
    }
    try (recognizer) {
      assertThat(recognizer.push(SMILING).top()).contains(Emotion.HAPPINESS);
    }
  }

  private static Face findFace(EmotionRecognizer recognizer, ImageFrame photo) {
    return recognizer.analyze(photo).get(0).face().orElseThrow();
  }

  private static ImageFrame withStepTime(ImageFrame frame, int step) {
    return frame.at(Duration.ofMillis(125L * step));
  }

  private static ImageFrame createNoiseFrame(int width, int height) {
    byte[] gray = new byte[width * height];
    new Random(1).nextBytes(gray);
    return ImageFrame.wrap(ByteBuffer.wrap(gray), width, height, width, PixelFormat.GRAY);
  }
}
