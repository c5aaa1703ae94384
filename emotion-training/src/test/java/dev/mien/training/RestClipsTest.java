package dev.mien.training;

import static dev.mien.Emotion.HAPPINESS;
import static dev.mien.Emotion.NEUTRAL;
import static dev.mien.training.Portraits.createClip;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.Wrapper;
import dev.mien.training.data.Sample;
import dev.mien.training.internal.measure.Example;
import dev.mien.training.internal.measure.MeasureSettings;
import dev.mien.training.internal.measure.MeasuredClip;
import dev.mien.training.internal.measure.RestClipIndex;
import dev.mien.training.internal.rows.ClipEpisodeSampler;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A person's neutral clips define their resting face. */
class RestClipsTest {
  @Test
  void scoresClipAgainstOtherNeutralClipsOfSamePerson() {
    Sample smile = createClip("p1", HAPPINESS, 1, 1, 1, 1, 1, 1, 1);
    Sample restingSmile = createClip("p1", NEUTRAL, 1, 1, 1, 1, 1, 1, 1);
    Sample stranger = createClip("p2", HAPPINESS, 1, 1, 1, 1, 1, 1, 1);
    List<Sample> clips = List.of(smile, restingSmile, stranger);

    assertThat(listPredictions(Evaluation.of(clips, EmotionRecognizer::create, Progress.NONE)))
        .containsExactly(NEUTRAL, HAPPINESS, HAPPINESS);
    assertThat(
            listPredictions(
                Evaluation.ofStrangers(clips, EmotionRecognizer::create, Progress.NONE)))
        .containsOnly(HAPPINESS);
  }

  @Test
  void ignoresSingleOutlierFrameAtLowFrameRate() {
    Sample withOutlier = createClip("p1", NEUTRAL, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0);
    TrainedModel model =
        new Trainer()
            .wrapper(Wrapper.STATIC)
            .protocol(Protocol.NONE)
            .train(Portraits.createDataSet(Portraits.createClips()));
    assertThat(
            listPredictions(
                Evaluation.of(List.of(withOutlier), model.recognizer()::build, Progress.NONE)))
        .containsExactly(NEUTRAL);
  }

  @Test
  void trainsStreamsAgainstAnotherNeutralClip() {
    List<MeasuredClip> clips =
        measure(
            createClip("p1", NEUTRAL, 1, 0, 0),
            createClip("p1", NEUTRAL, 2, 0, 0),
            createClip("p1", HAPPINESS, 1, 1, 1),
            createClip("p2", HAPPINESS, 1, 1, 1));
    assertThat(clips.get(0).restingFaces()).containsExactly(clips.get(1).computeMean());
    assertThat(clips.get(2).restingFaces())
        .containsExactly(clips.get(0).computeMean(), clips.get(1).computeMean());
    assertThat(clips.get(3).restingFaces()).isEmpty();

    double[] average = new double[clips.get(0).computeMean().length];
    assertThat(new ClipEpisodeSampler(clips.get(0), average).sampleStreams(20, new Random(1)))
        .map(episode -> episode.history().get())
        .filteredOn(history -> history.familiarity() == 1)
        .isNotEmpty()
        .allSatisfy(
            history -> assertThat(history.resting()).containsExactly(clips.get(1).computeMean()));
  }

  @Test
  void labelsOnlyStepsNearRestingFaceAsNeutral() {
    List<MeasuredClip> clips =
        measure(
            createClip("p1", NEUTRAL, 1, 0, 0, 0),
            createClip("p1", HAPPINESS, 1, 0, 0, 1, 1),
            createClip("p1", HAPPINESS, 1, 0.6, 1, 1, 0.6));
    assertThat(clips.get(1).findRestSteps()).containsExactly(0, 1);
    assertThat(clips.get(1).findExpressionSteps()).containsExactly(2, 3);
    assertThat(clips.get(2).findRestSteps()).isEmpty();
  }

  private static List<MeasuredClip> measure(Sample... clips) {
    List<Example> examples =
        MeasureSettings.forGeometry("mien").measure(List.of(clips), Progress.NONE).examples();
    RestClipIndex<double[]> neutral = RestClipIndex.fromExamples(examples);
    return examples.stream()
        .map(it -> ((Example.Sequence) it).withRestingFaces(neutral).measured())
        .toList();
  }

  private static List<Emotion> listPredictions(Evaluation scores) {
    return scores.outcomes().stream().map(it -> it.scores().top().orElseThrow()).toList();
  }
}
