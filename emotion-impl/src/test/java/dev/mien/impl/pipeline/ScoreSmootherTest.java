package dev.mien.impl.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mien.Emotion;
import dev.mien.impl.model.ScoringSettings;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoreSmootherTest {
  private static final double SETTLING_SECONDS = 100;

  private final ScoreSmoother smoother = createSmoother(0.1);

  private static ScoreSmoother createSmoother(double hysteresis) {
    return new ScoreSmoother(
        Emotion.LABELS,
        new ScoringSettings("neutral", true, 0, 0.5, 0.25, hysteresis, 1, 20, 0.2, 0));
  }

  private static double[] createAngerScores(double probability) {
    return new double[] {probability, 0, 0, 0, 1 - probability, 0, 0};
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 10, 60})
  void stepResponseIsIndependentOfFrameRate(int frameRate) {
    SmoothedScores smoothed = smoother.update(createAngerScores(0.5), 0, 1);
    for (int frame = 0; frame < frameRate / 2; frame++) {
      smoothed = smoother.update(createAngerScores(0.9), 1.0 / frameRate, 1);
    }

    double odds = Math.pow(9, 1 - 1 / Math.E);
    assertThat(smoothed.probabilities())
        .containsExactly(createAngerScores(odds / (1 + odds)), within(1e-3));
  }

  @Test
  void confidentExpressionChangesLabelSoonerThanUncertainOne() {
    ScoreSmoother other = createSmoother(0.1);
    smoother.update(createAngerScores(0.1), 0, 1);
    other.update(createAngerScores(0.1), 0, 1);

    assertThat(smoother.update(createAngerScores(0.999), 0.2, 1).top()).isEqualTo("anger");
    assertThat(other.update(createAngerScores(0.8), 0.2, 1).top()).isEqualTo("neutral");
  }

  @Test
  void smoothsSmileInProbabilitySpace() {
    smoother.update(createAngerScores(0), 0, 1);
    SmoothedScores smoothed = smoother.update(new double[] {0, 0, 0, 0.9, 0.1, 0, 0}, 0.25, 1);

    double smile = 0.9 * (1 - 1 / Math.E);
    assertThat(smoothed.probabilities())
        .containsExactly(new double[] {0, 0, 0, smile, 1 - smile, 0, 0}, within(1e-9));
  }

  @Test
  void holdsTheTopLabelBetweenNearTies() {
    assertThat(smoother.update(createAngerScores(0.3), 0, 1).top()).isEqualTo("neutral");
    assertThat(smoother.update(createAngerScores(0.54), SETTLING_SECONDS, 1).top())
        .isEqualTo("neutral");
    assertThat(smoother.update(createAngerScores(0.56), SETTLING_SECONDS, 1).top())
        .isEqualTo("anger");
    assertThat(smoother.update(createAngerScores(0.46), SETTLING_SECONDS, 1).top())
        .isEqualTo("anger");
  }

  @Test
  void appliesHysteresisMarginToFirstFrame() {
    assertThat(createSmoother(0.1).update(createAngerScores(0.54), 0, 1).top())
        .isEqualTo("neutral");
    assertThat(createSmoother(0.1).update(createAngerScores(0.56), 0, 1).top()).isEqualTo("anger");
  }

  @Test
  void hysteresisDoesNotChangeProbabilities() {
    ScoreSmoother withoutHysteresis = createSmoother(0);
    Random random = new Random(1);
    for (int frame = 0; frame < 500; frame++) {
      double[] probabilities = createAngerScores(random.nextDouble());
      double elapsedSeconds = random.nextDouble(0.3);
      SmoothedScores smoothed = smoother.update(probabilities, elapsedSeconds, 1);

      assertThat(smoothed.probabilities())
          .isEqualTo(withoutHysteresis.update(probabilities, elapsedSeconds, 1).probabilities());
      assertThat(Arrays.stream(smoothed.probabilities()).sum()).isCloseTo(1, within(1e-9));
      assertThat(smoothed.probabilities()[Emotion.LABELS.indexOf(smoothed.top())])
          .isGreaterThanOrEqualTo(0.45);
    }
  }
}
