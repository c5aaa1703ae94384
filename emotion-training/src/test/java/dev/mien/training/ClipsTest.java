package dev.mien.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.ImageFrame;
import dev.mien.Wrapper;
import dev.mien.training.data.DataSet;
import dev.mien.training.data.DataSets;
import dev.mien.training.data.Skipped;
import dev.mien.training.data.VideoSource;
import dev.mien.training.internal.measure.Example;
import dev.mien.training.internal.measure.MeasureSettings;
import dev.mien.training.internal.measure.MeasuredClip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClipsTest {
  @TempDir Path directory;

  /**
   * Plays three seconds at 16 frames per second: a smile with an onset and offset, or a constant
   * one.
   */
  private static final class SmileVideoSource implements VideoSource {
    @Override
    public boolean isVideo(Path file) {
      return true;
    }

    @Override
    public void play(Path file, Consumer<ImageFrame> consumer) {
      for (int frame = 0; frame < 48; frame++) {
        double smile =
            file.endsWith("held")
                ? 1
                : Math.max(0, Math.min(1, (18 - Math.abs(frame - 24)) / 12.0));
        consumer.accept(
            ImageFrame.of(Portraits.blend(smile, 1)).at(Duration.ofNanos(62_500_000L * frame)));
      }
    }
  }

  @Test
  void trainsOnCohnKanadeSequences() throws IOException {
    for (int person = 1; person <= 3; person++) {
      writeSequence(person, 1, 10, "   5.0000000e+00\n");
    }
    writeSequence(1, 2, 1, null);
    writeSequence(1, 3, 1, "   2.0000000e+00\n");
    DataSet data = DataSets.read(directory);
    assertThat(data.skipped())
        .containsExactly(
            new Skipped("S001_002", Skipped.Reason.UNLABELLED),
            new Skipped("S001_003", Skipped.Reason.CONTEMPT));

    TrainedModel model = new Trainer().wrapper(Wrapper.TEMPORAL_DIFFERENTIAL).train(data);
    assertThat(model.provenance())
        .containsEntry("data", "CK+")
        .containsEntry("streams", "real")
        .containsEntry("data.persons", "3");
    assertThat(model.evaluation().orElseThrow().recall(Emotion.HAPPINESS)).isEqualTo(1);
    try (var recognizer = model.recognizer().build()) {
      assertThat(recognizer.push(ImageFrame.of(Portraits.createNeutral(7))).top())
          .contains(Emotion.NEUTRAL);
    }
  }

  @Test
  void segmentsVideosIntoPhasesAtEightStepsPerSecond() throws IOException {
    Files.writeString(directory.resolve("labels.csv"), "file,emotion\nbrief,happy\nheld,happy\n");
    DataSet data = DataSets.reader().videos(new SmileVideoSource()).read(directory);
    List<MeasuredClip> clips =
        MeasureSettings.forGeometry("mien")
            .measure(data.training(), Progress.NONE)
            .examples()
            .stream()
            .map(it -> ((Example.Sequence) it).measured())
            .toList();

    assertThat(clips.get(0).timesSeconds()).hasSize(24).startsWith(0, 0.125, 0.25);
    assertThat(clips.get(0).findRestSteps()).contains(0, 1).doesNotContain(11, 12, 13);
    assertThat(clips.get(0).findExpressionSteps()).contains(11, 12, 13).doesNotContain(0, 1, 23);
    assertThat(clips.get(1).findRestSteps()).isEmpty();
    assertThat(clips.get(1).findExpressionSteps()).hasSize(24);
    assertThat(Evaluation.of(data.training(), EmotionRecognizer::create, Progress.NONE).accuracy())
        .isEqualTo(1);
  }

  private void writeSequence(int person, int take, int frameCount, String label)
      throws IOException {
    String pathPrefix = "S00%d/00%d/S00%d_00%d_".formatted(person, take, person, take);
    for (int frame = 1; frame <= frameCount; frame++) {
      Portraits.write(
          Portraits.blend(Math.max(0, Math.min(1, (frame - 2) / 6.0)), person),
          directory.resolve("cohn-kanade-images/" + pathPrefix + "%08d.png".formatted(frame)));
    }
    if (label != null) {
      Path file =
          directory.resolve("Emotion/" + pathPrefix + "%08d_emotion.txt".formatted(frameCount));
      Files.createDirectories(file.getParent());
      Files.writeString(file, label);
    }
  }
}
