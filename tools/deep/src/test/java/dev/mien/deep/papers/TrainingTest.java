package dev.mien.deep.papers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.ImageFrame;
import dev.mien.Wrapper;
import dev.mien.training.Evaluation;
import dev.mien.training.Portraits;
import dev.mien.training.Progress;
import dev.mien.training.Protocol;
import dev.mien.training.TrainedModel;
import dev.mien.training.Trainer;
import dev.mien.training.data.DataSet;
import dev.mien.training.data.Label;
import dev.mien.training.data.Sample;
import dev.mien.training.data.Sample.Clip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests what all methods share: checkpoints, protocols, clips and options. */
class TrainingTest {
  @TempDir Path directory;

  @Test
  void resumesInterruptedRunToSameModel() throws IOException {
    Progress interruptingListener =
        (stage, done, total) -> {
          if (stage.equals("Training the network") && done == 110) {
            throw new IllegalStateException("Stopped");
          }
        };
    assertThatIllegalStateException()
        .isThrownBy(() -> train("stopped", interruptingListener, TrainingFixtures.DATA));
    List<Integer> steps = new ArrayList<>();
    Progress recordingListener =
        (stage, done, total) -> {
          if (stage.equals("Training the network")) {
            steps.add(done);
          }
        };

    assertThat(train("stopped", recordingListener, TrainingFixtures.DATA))
        .hasSameBinaryContentAs(train("whole", Progress.NONE, TrainingFixtures.DATA));
    assertThat(steps).startsWith(101).endsWith(120);

    steps.clear();
    train(
        "stopped",
        recordingListener,
        new DataSet("others", Portraits.createSamples(13, 0).subList(2, 26), List.of()));
    assertThat(steps).as("other data restarts training").startsWith(1);
  }

  @Test
  void trainsOneNetworkPerFold() throws IOException {
    Evaluation scores =
        TrainingFixtures.createTrainer("pixel-svm", 2, null, directory)
            .crossValidate(
                Portraits.createDataSet(Portraits.createSamples(9, 3)),
                Protocol.LEAVE_ONE_PERSON_OUT);

    assertThat(scores.answered()).hasSize(18);
    assertThat(scores.accuracy()).isGreaterThan(0.85);
    try (Stream<Path> checkpoints = Files.list(directory)) {
      assertThat(checkpoints).hasSize(3);
    }
  }

  @Test
  void learnsRestAndApexOfClips() {
    List<Sample> clips =
        IntStream.range(0, 3)
            .mapToObj(i ->
                Sample.ofClip(
                    "clip " + i, Optional.empty(), Label.of(Emotion.HAPPINESS), createSmileClip(i)))
            .toList();
    TrainedModel model =
        TrainingFixtures.createTrainer("cnn-lstm", 3, null, directory)
            .protocol(Protocol.NONE)
            .train(Portraits.createDataSet(clips));

    assertThat(model.provenance()).containsEntry("streams", "real");
    try (EmotionRecognizer recognizer = model.recognizer().build()) {
      assertThat(recognizer.analyze(ImageFrame.of(Portraits.createHappy(7))).get(0).top())
          .contains(Emotion.HAPPINESS);
      assertThat(recognizer.analyze(ImageFrame.of(Portraits.createNeutral(7))).get(0).top())
          .contains(Emotion.NEUTRAL);
    }
  }

  @Test
  void rejectsUnsupportedOptions() {
    assertRejected("roi-knn cnn-65", trainer -> trainer, "expected one of [cnn-128");
    assertRejected("rau deep shallow", trainer -> trainer, "has no variant");
    assertRejected("cnn3", trainer -> trainer, "cnn2");
    assertRejected("cnn1", trainer -> trainer.wrapper(Wrapper.SEQUENTIAL), "wrappers [static]");
    assertRejected("lstm", trainer -> trainer.wrapper(Wrapper.STATIC), "sequential");
    assertThatIllegalArgumentException()
        .isThrownBy(() ->
            TrainingFixtures.createTrainer("cnn1", 1, null, directory)
                .train(Portraits.relabel(TrainingFixtures.DATA.training(), "keen", "calm")))
        .withMessageContaining("cnn1 learns only the seven emotions");
    assertRejected("dbn", trainer -> trainer.features("geometry"), "features appearance");
    assertRejected("appearance-cnn", trainer -> trainer.features("geometry"), "needs appearance");
  }

  private void assertRejected(
      String method, UnaryOperator<Trainer> options, String expectedMessage) {
    assertThatIllegalArgumentException()
        .isThrownBy(() ->
            options
                .apply(TrainingFixtures.createTrainer(method, 1, null, directory))
                .train(TrainingFixtures.DATA))
        .withMessageContaining(expectedMessage);
  }

  /** This network has dropout, whose random state must be restored too. */
  private Path train(String runName, Progress progress, DataSet data) throws IOException {
    Path file = Files.createTempFile(directory, runName, ".mien");
    TrainingFixtures.createTrainer("roi-knn cnn-64", 6, null, directory.resolve(runName))
        .protocol(Protocol.NONE)
        .progress(progress)
        .train(data)
        .save(file);
    return file;
  }

  private static Clip createSmileClip(int variation) {
    return new Clip(
        frameConsumer -> {
          for (int frame = 0; frame < 10; frame++) {
            double smileFraction = Math.max(0, Math.min(1, (frame - 2) / 4.0));
            frameConsumer.accept(
                ImageFrame.of(Portraits.blend(smileFraction, variation))
                    .at(Duration.ofMillis(125L * frame)));
          }
        },
        true);
  }
}
