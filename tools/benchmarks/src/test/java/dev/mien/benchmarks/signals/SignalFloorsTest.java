package dev.mien.benchmarks.signals;

import static dev.mien.benchmarks.support.Table.computeFraction;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.Action;
import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.benchmarks.TestInputs;
import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.benchmarks.runner.BenchmarkRunner;
import dev.mien.benchmarks.support.Inputs;
import dev.mien.benchmarks.support.ModelOption;
import dev.mien.stream.EmotionStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The bundled model's signals on real faces. */
class SignalFloorsTest {
  private final BenchmarkRunner mien = BenchmarkRunner.of(new ModelOption(), List.of());
  private SignalSamples samples;
  private Inputs inputs;

  @BeforeEach
  void assumeData() {
    inputs = TestInputs.assumeData();
    samples = new SignalSamples(mien, inputs);
  }

  @Test
  void actionsValenceAndArousalSeparateActedEmotions() throws IOException {
    var results = TestInputs.scoreKnownActors(3);
    var acted = new SignalAuc(results);

    assertThat(acted.computeArea(Emotion.HAPPINESS, it -> it.get(Action.SMILE)))
        .isGreaterThan(0.98);
    assertThat(acted.computeArea(Emotion.DISGUST, it -> it.get(Action.BROW_LOWER)))
        .isGreaterThan(0.92);
    assertThat(acted.computeArea(Emotion.FEAR, it -> it.get(Action.EYES_WIDE))).isGreaterThan(0.8);
    assertThat(acted.computeValenceArea()).isGreaterThan(0.9);
    assertThat(acted.computeMeanIntensityArea()).isGreaterThan(0.7);
    for (Emotion emotion : List.of(Emotion.ANGER, Emotion.FEAR, Emotion.SURPRISE)) {
      assertThat(acted.computeArea(emotion, EmotionScores::arousal)).isGreaterThan(0.85);
    }

    var events = new ActionEventRates(results);
    assertThat(events.computeRate(Action.BROW_LOWER, Emotion.NEUTRAL)).isLessThan(0.1);
    assertThat(events.computeRate(Action.BROW_LOWER, Emotion.DISGUST)).isGreaterThan(0.7);
    assertThat(events.computeRate(Action.SMILE, Emotion.HAPPINESS)).isGreaterThan(0.9);
  }

  @ParameterizedTest
  @ValueSource(ints = {30, 8})
  void findsOnlyTheRightGestureInRecordedTraces(int frameRate) throws IOException {
    for (GestureTraces.Trace trace : GestureTraces.read(inputs.resolveData("gestures"))) {
      GestureTraces.Result result = trace.evaluate(frameRate, 1);

      assertThat(result.wrongFraction()).as(trace.name()).isZero();
      assertThat(result.correctFraction()).as(trace.name()).isGreaterThanOrEqualTo(0.9);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {25, 5})
  void detectsTalkingInSpeech(int frameRate) throws IOException {
    assertThat(computeFraction(samples.scoreMidSentence(frameRate), EmotionScores::isTalking))
        .isGreaterThan(0.85);
  }

  @Test
  void detectsLookingOnlyInFrontViews() throws IOException {
    assertThat(computeFraction(samples.scoreLondon("front"), EmotionScores::isLookingAtCamera))
        .isGreaterThan(0.95);
    assertThat(
            computeFraction(samples.scoreLondon("left_3quarter"), EmotionScores::isLookingAtCamera))
        .isLessThan(0.05);
  }

  @Test
  void countsBlinkWithoutEndingLooking() {
    FrameSequence sequence = FrameSequence.read(inputs.resolveData("clips/grid/pwij3p.mpg"));
    try (var stream = EmotionStream.of(EmotionRecognizer.create())) {
      List<EmotionScores> frames =
          IntStream.range(0, 45).mapToObj(i -> stream.push(sequence.getFrame(i)).get(0)).toList();

      assertThat(frames.get(35).get(Action.EYES_CLOSED)).isGreaterThan(0.7);
      assertThat(frames).allMatch(EmotionScores::isLookingAtCamera);
      assertThat(stream.mood(Duration.ofSeconds(5)).blinks()).isOne();
    }
  }
}
