package dev.mien.training;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.RestingFace;
import dev.mien.Wrapper;
import dev.mien.impl.wrapper.Wrappers;
import dev.mien.training.data.DataSet;
import dev.mien.training.data.Sample;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CustomLabelsTest {
  private static final String MARKUP_LABEL = "<b>très, =keen";

  @TempDir Path directory;

  @ParameterizedTest
  @EnumSource
  void learnsCustomLabelsWithEveryMethodAndWrapper(Method method) throws IOException {
    Path file = directory.resolve("ours.mien");
    new Trainer()
        .method(method)
        .features("distances")
        .restLabel("Calm")
        .protocol(Protocol.NONE)
        .train(relabel(Portraits.createSamples(3, 0)))
        .save(file);

    for (Wrapper wrapper : Wrappers.NAMES) {
      try (var recognizer = EmotionRecognizer.builder().model(file).wrapper(wrapper).build()) {
        assertThat(recognizer.analyze(ImageFrame.of(Portraits.createNeutral(1))).get(0).label())
            .contains("calm");
        EmotionScores scores = recognizer.push(ImageFrame.of(Portraits.createHappy(1)));
        assertThat(scores.labels()).containsExactly(MARKUP_LABEL, "calm");
        assertThat(scores.label()).as("%s", wrapper).contains(MARKUP_LABEL);
        assertThat(scores.top()).isEmpty();
        assertThat(scores.get(MARKUP_LABEL) + scores.get("calm")).isCloseTo(1, within(1e-9));
      }
    }
  }

  @Test
  void learnsRestingFaceOnlyWithRestLabel() {
    Trainer trainer = new Trainer().wrapper(Wrapper.STATIC_DIFFERENTIAL).protocol(Protocol.NONE);
    DataSet data = relabel(Portraits.createSamples(3, 0));

    assertThat(getRestingFaceAfterTwoSeconds(trainer.train(data))).isEmpty();
    assertThat(getRestingFaceAfterTwoSeconds(trainer.restLabel("calm").train(data))).isPresent();
    assertThatThrownBy(() -> trainer.restLabel("idle").train(data))
        .hasMessageContaining("calm], but was \"idle\"");
  }

  @Test
  void trainsAndReportsOnClipsWithCustomLabels() throws IOException {
    TrainedModel model =
        new Trainer()
            .restLabel("calm")
            .wrapper(Wrapper.STATIC_DIFFERENTIAL)
            .train(relabel(Portraits.createClips()));
    model.report().save(directory.resolve("report.html"));

    Evaluation scores = model.evaluation().orElseThrow();
    assertThat(scores.labels()).containsExactly(MARKUP_LABEL, "calm");
    assertThat(scores.confusion()).isEqualTo(new int[][] {{3, 0}, {0, 6}});
    assertThat(directory.resolve("report.html"))
        .content(UTF_8)
        .contains("&lt;b&gt;très")
        .doesNotContain("<b>");
  }

  @Test
  void rejectsEvaluationOnUnknownLabel() {
    List<Sample> samples = relabel(Portraits.createSamples(1, 0)).training();
    assertThatThrownBy(() -> Evaluation.of(samples, EmotionRecognizer::create, Progress.NONE))
        .hasMessageContaining("happy 0: unknown label");
  }

  private static Optional<RestingFace> getRestingFaceAfterTwoSeconds(TrainedModel model) {
    try (var recognizer = model.recognizer().build()) {
      ImageFrame frame = ImageFrame.of(Portraits.createNeutral(1));
      IntStream.range(0, 10).forEach(i -> recognizer.push(frame.at(Duration.ofMillis(200L * i))));
      return recognizer.restingFace(recognizer.mainFaceId().orElseThrow());
    }
  }

  private static DataSet relabel(List<Sample> samples) {
    return Portraits.relabel(samples, MARKUP_LABEL, "calm");
  }
}
