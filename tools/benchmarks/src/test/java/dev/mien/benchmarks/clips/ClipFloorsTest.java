package dev.mien.benchmarks.clips;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.Action;
import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.benchmarks.TestInputs;
import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.render.Images;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.runner.ItemResult;
import dev.mien.benchmarks.runner.TestSequence;
import dev.mien.benchmarks.support.Inputs;
import dev.mien.benchmarks.support.ModelOption;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The bundled model on real video: it must see every expression, and none in plain speech. */
class ClipFloorsTest {
  private static final String RELEASED_MODEL = "released-models/c068e19809485338/default.mien";

  private final BenchmarkRunner runner = BenchmarkRunner.of(new ModelOption(), List.of());
  private Inputs inputs;

  @BeforeEach
  void assumeData() {
    inputs = TestInputs.assumeData();
  }

  @Test
  void readsEveryEmotionOnTheTuningActors() throws IOException {
    List<ItemResult<ActedClip>> results = TestInputs.scoreKnownActors(6);

    assertThat(Emotion.values())
        .allSatisfy(emotion ->
            assertThat(Ravdess.computeRecall(results, emotion))
                .as("%s", emotion)
                .isGreaterThan(0.25));
    assertThat(Ravdess.computeMeanRecall(results)).isGreaterThan(0.63);
    assertThat(Ravdess.computeNeutralFrameFraction(results)).isGreaterThan(0.8);
  }

  @Test
  void keepsRecallWithOwnAndMigratedRestingFaces() throws IOException {
    List<ActedClip> clips = TestInputs.readRavdess(3);
    try (var current = EmotionRecognizer.create();
        var released =
            EmotionRecognizer.builder().model(TestInputs.ROOT.resolve(RELEASED_MODEL)).build()) {
      assertThat(SavedBaselineCost.runWithOwnAndMigrated(current, released, clips))
          .allSatisfy(results -> {
            assertThat(Ravdess.computeMeanRecall(results)).isGreaterThan(0.6);
            assertThat(Ravdess.computeNeutralFrameFraction(results)).isGreaterThan(0.8);
          });
    }
  }

  @Test
  void strongExpressionIsStillReadAfterTwentySeconds() throws IOException {
    List<ActedClip> clips = TestInputs.readRavdess(2);

    assertThat(Ravdess.measureHeldFraction(runner, clips)).isGreaterThanOrEqualTo(0.8);
  }

  @Test
  void loopedSpeechDoesNotDriftIntoAnEmotion() {
    FrameSequence clip =
        FrameSequence.read(inputs.resolveData("clips/grid/lbax4n.mpg")).resample(5);
    FrameSequence looped =
        new FrameSequence().append(180, 5, index -> clip.getImage(index % clip.length()));

    assertThat(
            ItemResult.computeFrameFraction(
                runner.runStreams(List.of(looped), TestSequence::ofAllFrames).getFirst(),
                Emotion.NEUTRAL))
        .isGreaterThan(0.96);
  }

  @Test
  void reportsNoBrowLowerForNeutralSpeakerWithLowBrows() throws IOException {
    List<Path> files =
        inputs.listFiles("clips/ravdess").stream()
            .filter(file -> file.toString().contains("neutral-"))
            .toList();

    assertThat(
            runner
                .runStreams(
                    files, file -> TestSequence.ofAllFrames(FrameSequence.read(file).resample(10)))
                .getFirst())
        .hasSize(4)
        .allSatisfy(result ->
            assertThat(
                    result.scores().stream()
                        .mapToDouble(scores -> scores.get(Action.BROW_LOWER))
                        .average()
                        .orElseThrow())
                .isLessThan(0.2));
  }

  @Test
  void tracksBothApproachingPeople() {
    FrameSequence clip =
        FrameSequence.read(inputs.resolveData("clips/intel/face-demographics-walking.gif"));
    try (var recognizer = EmotionRecognizer.create()) {
      List<EmotionScores> faces = List.of();
      for (int i = 0; i < clip.length(); i++) {
        faces =
            recognizer.pushAll(
                ImageFrame.of(Images.scaleAndCenter(clip.getImage(i), 540, 960, 540))
                    .at(clip.getFrame(i).time().orElseThrow()));
      }

      assertThat(faces).map(scores -> scores.face().orElseThrow().id()).containsExactly(1L, 2L);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {25, 8, 5})
  void plainSpeechStaysNeutralWithoutFlicker(int rate) throws IOException {
    List<FrameSequence> sequences =
        inputs.listFiles("clips/grid").stream().map(FrameSequence::read).toList();
    double minutes =
        sequences.stream().mapToDouble(sequence -> sequence.duration().toMillis() / 60e3).sum();
    List<ItemResult<FrameSequence>> results =
        runner
            .runStreams(sequences, sequence -> TestSequence.ofAllFrames(sequence.resample(rate)))
            .get(0);

    assertThat(ItemResult.computeFrameFraction(results, Emotion.NEUTRAL)).isGreaterThan(0.92);
    assertThat(results.stream().mapToLong(ItemResult::countLabelChanges).sum())
        .isLessThanOrEqualTo(Math.round(8 * minutes));
  }
}
