package dev.mien.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.Wrapper;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.training.data.DataSet;
import dev.mien.training.data.Sample;
import dev.mien.training.internal.TrainingOptions;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Training starts from the bundled classifiers, and is evaluated against them. */
class WarmStartTest {
  private final Trainer trainer = new Trainer().wrapper(Wrapper.STATIC);
  private final List<Sample> photos = Portraits.createSamples(4, 0);

  @Test
  void keepsBundledNeutralOddsInStreamsAfterTrainingOnPhotos() {
    TrainedModel model = trainer.protocol(Protocol.NONE).train(Portraits.createDataSet(photos));
    ImageFrame halfSmile = ImageFrame.of(Portraits.blend(0.5, 9));

    try (var trained = model.recognizer().build();
        var bundled = EmotionRecognizer.builder().wrapper(Wrapper.STATIC).build()) {
      assertThat(computeNeutralFraction(trained.push(halfSmile)))
          .isCloseTo(computeNeutralFraction(bundled.push(halfSmile)), within(1e-3));
      assertThat(computeNeutralFraction(trained.analyze(halfSmile).get(0)))
          .isNotCloseTo(computeNeutralFraction(bundled.analyze(halfSmile).get(0)), within(1e-3));
    }
  }

  @Test
  void trainsFromScratchWhenDataContradictsBundledModel() {
    TrainedModel model = trainer.train(Portraits.relabel(photos, "neutral", "happy"));

    assertThat(model.provenance()).containsEntry("start", "from scratch");
    assertThat(model.evaluation().orElseThrow().accuracy()).isEqualTo(1);
    assertThat(model.baseline().orElseThrow().accuracy()).isZero();
    assertThat(model.report().lines()).noneMatch(line -> line.startsWith("warning"));
  }

  @Test
  void warnsWhenBundledModelScoresHigher() {
    List<Sample> swapped = Portraits.relabel(photos.subList(0, 4), "neutral", "happy").training();
    TrainedModel model = trainer.train(new DataSet("mistaken", swapped, photos.subList(4, 8)));

    assertThat(String.join("\n", model.report().lines()))
        .containsPattern("bundled accuracy +100.0%")
        .contains("the bundled model scores higher");
  }

  @Test
  void skipsWarmStartWhenDisabledOrLabelsAreCustom() {
    TrainedModel custom = trainer.train(Portraits.relabel(photos, "keen", "neutral"));

    assertThat(custom.provenance()).containsEntry("start", "from scratch");
    assertThat(custom.baseline()).isEmpty();
    assertThat(
            trainer
                .fromScratch()
                .protocol(Protocol.NONE)
                .train(Portraits.createDataSet(photos))
                .provenance())
        .containsEntry("start", "from scratch");
  }

  @Test
  void skipsWarmStartWithNewFaceNetwork() {
    var options = TrainingOptions.builder();
    assertThat(options.build().createPlan().start()).isPresent();

    options.faceNetwork(ModelFile.bundled().features().recipe().face().orElseThrow());
    assertThat(options.build().createPlan().start()).isEmpty();
  }

  private static double computeNeutralFraction(EmotionScores scores) {
    return scores.get(Emotion.NEUTRAL)
        / (scores.get(Emotion.NEUTRAL) + scores.get(Emotion.HAPPINESS));
  }
}
