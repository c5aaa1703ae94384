package dev.mien.behaviour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.MienException;
import dev.mien.PixelFormat;
import dev.mien.stream.EmotionStream;
import dev.mien.stream.StreamRegistry;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class SessionsTest {
  private static final Path SMILING =
      Path.of(System.getProperty("mien.root"), "portraits/astronaut.png");
  private static final Path NEUTRAL = SMILING.resolveSibling("grace_hopper.jpg");

  @Test
  void describesEachSessionsOwnUploads() throws IOException {
    byte[] smiling = Files.readAllBytes(SMILING);
    byte[] neutral = Files.readAllBytes(NEUTRAL);
    try (var registry = StreamRegistry.builder().idleTimeout(Duration.ofDays(1)).build()) {
      // Frames with a time are a recording, which cannot stall on a slow machine.
      registry.push("a", () -> ImageFrame.decode(smiling).at(Duration.ZERO));
      registry.push("b", () -> ImageFrame.decode(neutral).at(Duration.ZERO));
      assertThatThrownBy(() -> registry.push("a", new byte[100])).isInstanceOf(MienException.class);

      assertThat(registry.describeSince("a", Instant.EPOCH))
          .isEqualTo("The user is smiling and is looking at the camera.");
      assertThat(registry.latestScores("b").flatMap(EmotionScores::top)).contains(Emotion.NEUTRAL);
      assertThat(registry.push("c", smiling).getFirst().top()).contains(Emotion.HAPPINESS);
    }
  }

  @Test
  void readsFrameFromConfinedMemorySegment() throws IOException {
    ImageFrame image = ImageFrame.read(SMILING);
    int width = image.width();
    try (var arena = Arena.ofConfined();
        var stream = EmotionStream.of(EmotionRecognizer.create())) {
      MemorySegment pixels = arena.allocate(ValueLayout.JAVA_INT, (long) width * image.height());
      image
          .pixels()
          .forEachRow((row, y) ->
              MemorySegment.copy(row, 0, pixels, ValueLayout.JAVA_INT, 4L * width * y, width));
      ImageFrame frame =
          ImageFrame.wrap(pixels, width, image.height(), 4 * width, PixelFormat.BGRA);

      assertThat(stream.push(frame).getFirst().top()).contains(Emotion.HAPPINESS);
    }
  }
}
