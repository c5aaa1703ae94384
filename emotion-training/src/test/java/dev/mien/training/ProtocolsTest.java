package dev.mien.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mien.Emotion;
import dev.mien.ImageFrame;
import dev.mien.Wrapper;
import dev.mien.training.data.DataSet;
import dev.mien.training.data.Label;
import dev.mien.training.data.Sample;
import dev.mien.training.data.Skipped;
import dev.mien.training.internal.measure.Example;
import dev.mien.training.internal.measure.MeasureSettings;
import dev.mien.training.internal.split.Folds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProtocolsTest {
  private final Trainer trainer = new Trainer().features("geometry").wrapper(Wrapper.STATIC);

  @ParameterizedTest
  @CsvSource({
    "cross-validation, 5, false",
    "leave-one-person-out, 6, false",
    "person-dependent, 3, true"
  })
  void testsEachSampleOnceAndGroupsByPerson(
      String name, int expectedFoldCount, boolean sharesPersons) {
    List<Example> examples = measure(Portraits.createSamples(6, 6));
    List<Folds.Fold> folds = Folds.create(examples, Protocol.named(name), 1);
    assertThat(folds).hasSize(expectedFoldCount);
    assertThat(folds.stream().flatMap(fold -> fold.test().stream()))
        .containsExactlyInAnyOrderElementsOf(examples);
    assertThat(
            folds.stream()
                .anyMatch(fold ->
                    listPersons(fold.test()).stream()
                        .anyMatch(listPersons(fold.training())::contains)))
        .isEqualTo(sharesPersons);
  }

  @Test
  void keepsJpegDuplicateInFoldOfOriginal(@TempDir Path directory) throws IOException {
    Path jpeg = Portraits.write(Portraits.createHappy(0), directory.resolve("copy.jpg"));
    List<Sample> samples = Portraits.createSamples(4, 0);
    samples.add(
        new Sample(
            "copy", Optional.empty(), Label.of(Emotion.HAPPINESS), () -> ImageFrame.read(jpeg)));
    List<Example> examples = measure(samples);
    for (int seed = 0; seed < 5; seed++) {
      assertThat(Folds.create(examples, Protocol.CROSS_VALIDATION, seed))
          .hasSize(5)
          .allSatisfy(fold ->
              assertThat(fold.test().contains(examples.get(0)))
                  .isEqualTo(fold.test().contains(examples.get(8))));
    }
  }

  @Test
  void skipsTrainingSamplesThatOverlapTestSplit() {
    List<Sample> all = Portraits.createSamples(4, 4);
    Sample copy = Portraits.createSample("copy", null, Emotion.HAPPINESS, Portraits.createHappy(0));
    TrainedModel model =
        trainer.train(new DataSet("split", all.subList(0, 7), List.of(all.get(7), copy)));
    assertThat(model.skipped())
        .containsExactly(
            new Skipped("happy 0", Skipped.Reason.ALSO_TESTED),
            new Skipped("happy 3", Skipped.Reason.ALSO_TESTED));
  }

  @Test
  void defaultsToPersonDependentProtocolForOnePerson() {
    assertThat(trainer.train(Portraits.createDataSet(Portraits.createSamples(3, 1))).provenance())
        .containsEntry("protocol", "person-dependent");
  }

  @Test
  void rejectsProtocolThatDataCannotSupport() {
    DataSet withoutPersons = Portraits.createDataSet(Portraits.createSamples(1, 0));
    assertThatThrownBy(() -> trainer.protocol(Protocol.LEAVE_ONE_PERSON_OUT).train(withoutPersons))
        .hasMessageContaining("happy 0 has none");
    assertThatThrownBy(() -> trainer.protocol(Protocol.TEST_SPLIT).train(withoutPersons))
        .hasMessageContaining("no test split");
    assertThatThrownBy(() -> trainer.protocol(Protocol.CROSS_VALIDATION).train(withoutPersons))
        .hasMessageContaining("Too little data");
  }

  @Test
  void reportListsSkippedSamplesAndEscapesNames(@TempDir Path directory) throws IOException {
    List<Sample> samples = Portraits.createSamples(6, 3);
    samples.add(
        Portraits.createSample("<script>wall", "p0", Emotion.NEUTRAL, Portraits.createBlank()));
    samples.add(
        Portraits.createSample("<b>mislabelled", "p1", Emotion.NEUTRAL, Portraits.createHappy(9)));
    samples.add(
        new Sample(
            "gone.png",
            Optional.empty(),
            Label.of(Emotion.FEAR),
            () -> ImageFrame.read(directory.resolve("gone.png"))));
    TrainedModel model = trainer.train(Portraits.createDataSet(samples));
    model.report().save(directory.resolve("report.html"));

    assertThat(model.provenance())
        .containsEntry("protocol", "cross-validation")
        .containsEntry("protocol.folds", "3");
    assertThat(model.evaluation().orElseThrow().shareAnswered()).isEqualTo(13 / 14.0);
    assertThat(Files.readString(directory.resolve("report.html")))
        .contains(
            "1 unreadable",
            "gone.png",
            "1 without a face",
            "&lt;script&gt;wall",
            "&lt;b&gt;mislabelled")
        .doesNotContain("<script", "<b>", "src=", "href=");
  }

  private static List<Example> measure(List<Sample> samples) {
    return MeasureSettings.forGeometry("mien").measure(samples, Progress.NONE).examples();
  }

  private static List<String> listPersons(List<Example> examples) {
    return examples.stream().map(example -> example.sample().person().orElseThrow()).toList();
  }
}
