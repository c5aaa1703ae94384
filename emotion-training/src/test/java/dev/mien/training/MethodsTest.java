package dev.mien.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.Wrapper;
import dev.mien.impl.model.Classifier;
import dev.mien.impl.model.io.ClassifierCodec;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.impl.pipeline.Predictor;
import dev.mien.training.data.DataSet;
import dev.mien.training.data.Sample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MethodsTest {
  @TempDir Path directory;

  @ParameterizedTest
  @EnumSource
  void savedModelReproducesReportedScores(Method method) throws IOException {
    List<Sample> all = Portraits.createSamples(8, 0);
    DataSet data = new DataSet("portraits", all.subList(0, 12), all.subList(12, 16));
    TrainedModel model =
        new Trainer().method(method).wrapper(Wrapper.STATIC_DIFFERENTIAL).train(data);
    Path file = directory.resolve("model.mien");
    model.save(file);

    Evaluation reported = model.evaluation().orElseThrow();
    Evaluation reloaded =
        Evaluation.of(data.test(), EmotionRecognizer.builder().model(file)::build, Progress.NONE);
    assertThat(reloaded.accuracy()).isEqualTo(1);
    assertThat(reloaded.outcomes()).hasSize(4);
    for (int i = 0; i < 4; i++) {
      Evaluation.Outcome outcome = reloaded.outcomes().get(i);
      assertThat(outcome.confidence())
          .isCloseTo(reported.outcomes().get(i).confidence(), within(1e-3));
      assertThat(outcome.scores().get(Emotion.FEAR)).isZero();
    }
    assertThat(ModelFile.read(file).provenance())
        .containsEntry("method", method.toString())
        .containsEntry("protocol", "test-split")
        .containsEntry("streams", "staged")
        .containsEntry("score.accuracy", "1.0000");
  }

  @ParameterizedTest
  @EnumSource
  void trainsOnTwoPhotos(Method method) {
    TrainedModel model = trainOnTwoPhotos(method);
    assertThat(model.evaluation()).isEmpty();
    try (var recognizer = model.recognizer().build()) {
      EmotionScores scores = recognizer.analyze(ImageFrame.of(Portraits.createHappy(0))).get(0);
      assertThat(scores.top()).contains(Emotion.HAPPINESS);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"KNN", "RANDOM_FOREST"})
  void corruptClassifierIsRejectedOrReturnsProbabilities(Method method) throws IOException {
    Path file = directory.resolve("model.mien");
    trainOnTwoPhotos(method).save(file);
    Classifier intact = ModelFile.read(file).classifier(Wrapper.STATIC);
    Random random = new Random(1);
    int scoredCount = 0;
    for (int trial = 0; trial < 500; trial++) {
      byte[] bytes = ClassifierCodec.encode(intact);
      int offset = random.nextInt(trial % 2 == 0 ? 80 : bytes.length);
      bytes[trial % 4 == 0 ? bytes.length - 1 - offset : offset] = (byte) random.nextInt();
      Classifier corrupt;
      try {
        corrupt = ClassifierCodec.decode(bytes);
      } catch (IllegalArgumentException rejected) {
        continue;
      }
      if (corrupt.inputLength() == intact.inputLength()) {
        double[] scores =
            Predictor.open(corrupt, corrupt.labels()).predict(new double[intact.inputLength()]);
        assertThat(Arrays.stream(scores).sum()).isCloseTo(1, within(1e-9));
        scoredCount++;
      }
    }
    assertThat(scoredCount).as("both outcomes were checked").isStrictlyBetween(0, 500);
  }

  @Test
  void adaptedModelAcceptsRestingFaceFromBundledModel() {
    TrainedModel model =
        new Trainer()
            .protocol(Protocol.NONE)
            .train(Portraits.createDataSet(Portraits.createSamples(2, 0)));
    ImageFrame frame = ImageFrame.of(Portraits.createNeutral(0));
    try (var bundled = EmotionRecognizer.create();
        var adapted = model.recognizer().wrapper(Wrapper.SEQUENTIAL_DIFFERENTIAL).build()) {
      long id = adapted.push(frame).face().orElseThrow().id();
      assertThat(adapted.setRestingFace(id, bundled.measureRestingFace(List.of(frame)))).isTrue();
    }
  }

  @Test
  void rejectsDataWithOneLabel() {
    assertThatThrownBy(() ->
            new Trainer()
                .train(Portraits.createDataSet(Portraits.createSamples(1, 0).subList(0, 1))))
        .hasMessageContaining("at least two labels, but found only happiness 1");
  }

  private static TrainedModel trainOnTwoPhotos(Method method) {
    return new Trainer()
        .method(method)
        .features("distances,areas")
        .wrapper(Wrapper.STATIC)
        .train(Portraits.createDataSet(Portraits.createSamples(1, 0)));
  }
}
