package dev.mien.outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.ImageFrame;
import dev.mien.Wrapper;
import dev.mien.training.Portraits;
import dev.mien.training.Protocol;
import dev.mien.training.Trainer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CustomWrapperTest {
  @Test
  void trainsAndRunsCustomWrapper(@TempDir Path directory) throws IOException {
    Wrapper peak = Wrapper.named("peak");
    Path file = directory.resolve("peak.mien");
    new Trainer()
        .wrapper(peak)
        .protocol(Protocol.NONE)
        .train(Portraits.createDataSet(Portraits.createSamples(6, 0)))
        .save(file);

    List<Emotion> predictions = new ArrayList<>();
    try (var recognizer = EmotionRecognizer.builder().model(file).wrapper(peak).build()) {
      for (int step = 0; step < 20; step++) {
        ImageFrame frame =
            ImageFrame.of(Portraits.blend(Math.max(0, Math.min(1, (step - 4) / 8.0)), 20));
        recognizer.push(frame.at(Duration.ofMillis(125L * step))).top().ifPresent(predictions::add);
      }
    }
    assertThat(predictions).startsWith(Emotion.NEUTRAL).endsWith(Emotion.HAPPINESS);
    assertThatThrownBy(() -> EmotionRecognizer.builder().wrapper(peak).build())
        .hasMessageContaining("no classifier for the wrapper peak");
  }
}
