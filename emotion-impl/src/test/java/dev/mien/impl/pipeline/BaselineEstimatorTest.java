package dev.mien.impl.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mien.impl.model.ScoringSettings;
import dev.mien.impl.pipeline.BaselineEstimator.Evidence;
import dev.mien.impl.pipeline.BaselineEstimator.LogOdds;
import dev.mien.impl.pipeline.BaselineEstimator.State;
import java.util.Random;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Runs the estimator on one feature, whose excess over the baseline is the log-odds of a frown plus
 * 1.
 */
class BaselineEstimatorTest {
  private static final double FRAME_SECONDS = 0.2;
  private static final double NO_SMILE = -10;

  private BaselineEstimator estimator =
      BaselineEstimator.forStranger(ScoringSettings.UNSTATED, new double[] {0});

  private double smoothedLogOdds;

  /** Feeds frames, and returns the fraction that read as a frown. */
  private double feed(double seconds, DoubleSupplier level) {
    int frownCount = 0;
    long frameCount = Math.round(seconds / FRAME_SECONDS);
    for (long frame = 0; frame < frameCount; frame++) {
      double value = level.getAsDouble();
      double logOdds = value - getBaseline() - 1;
      smoothedLogOdds += 0.35 * (logOdds - smoothedLogOdds);
      frownCount += logOdds > 0 ? 1 : 0;
      estimator.update(
          new double[] {value},
          FRAME_SECONDS,
          new Evidence(new LogOdds(logOdds, NO_SMILE), new LogOdds(smoothedLogOdds, NO_SMILE), 0));
    }
    return (double) frownCount / frameCount;
  }

  private static Evidence createEvidence(double expression, double smile, double staticRest) {
    return new Evidence(new LogOdds(expression, smile), new LogOdds(expression, smile), staticRest);
  }

  private double getBaseline() {
    return estimator.getBaseline()[0];
  }

  @ParameterizedTest
  @CsvSource({"1, -3", "2, 0", "3, 1.5", "4, 8"})
  void stationaryInputGivesStationaryOutput(long seed, double mean) {
    Random random = new Random(seed * 7919);
    DoubleSupplier speech = () -> mean + 0.6 * random.nextGaussian();
    feed(180, speech);
    double early = feed(600, speech);
    feed(3000, speech);
    double late = feed(600, speech);

    assertThat(late).isCloseTo(early, within(0.02)).isLessThan(0.1);
    assertThat(getBaseline()).isCloseTo(mean, within(0.25));
  }

  @Test
  void warmsUpFromThePrior() {
    assertThat(estimator.getState()).isEqualTo(State.WARMING_UP);
    assertThat(estimator.getPersonalBaseline()).isEmpty();
    feed(2, () -> -1);

    assertThat(estimator.getState()).isEqualTo(State.TRACKING);
    assertThat(estimator.getPersonalBaseline().orElseThrow()).containsExactly(-1);
    assertThat(getBaseline()).isBetween(-0.8, -0.6);
  }

  @Test
  void holdsAClearExpressionUntilTheTimeoutAndThenAdapts() {
    feed(5, () -> 0);

    assertThat(feed(29, () -> 5)).isOne();
    assertThat(estimator.getState()).isEqualTo(State.HOLDING);
    feed(2, () -> 5);
    assertThat(estimator.getState()).isEqualTo(State.ADAPTING);
    feed(30, () -> 5);
    assertThat(feed(10, () -> 5)).isZero();
    assertThat(estimator.getState()).isEqualTo(State.TRACKING);
  }

  @Test
  void adaptsSoonerToExpressionPresentFromFirstFrame() {
    assertThat(feed(8, () -> 6)).isOne();
    feed(5, () -> 6);

    assertThat(feed(10, () -> 6)).isZero();
  }

  @Test
  void smileNeverTimesOut() {
    for (int frame = 0; frame < 3000; frame++) {
      estimator.update(new double[] {5}, FRAME_SECONDS, createEvidence(-5, 6, -6));
    }

    assertThat(estimator.getState()).isEqualTo(State.HOLDING);
    assertThat(estimator.getPersonalBaseline()).isEmpty();
  }

  @Test
  void clearlyCalmerFrameBypassesTheGate() {
    feed(5, () -> 0);

    assertThat(estimator.update(new double[] {5}, FRAME_SECONDS, createEvidence(6, NO_SMILE, 0)))
        .isLessThan(0.001);
    assertThat(estimator.update(new double[] {5}, FRAME_SECONDS, createEvidence(6, NO_SMILE, 3)))
        .isEqualTo(FRAME_SECONDS);
  }

  @Test
  void capsWeightOfFrameAfterLongGap() {
    assertThat(estimator.update(new double[] {0}, 60, createEvidence(-9, NO_SMILE, 0)))
        .isLessThan(0.35);
  }

  @Test
  void exactSavedFaceStaysAndAMigratedOneIsOnlyThePrior() {
    estimator = BaselineEstimator.forSavedFace(ScoringSettings.UNSTATED, new double[] {2}, true);
    feed(60, () -> 1);
    assertThat(estimator.getState()).isEqualTo(State.FIXED);
    assertThat(getBaseline()).isEqualTo(2);

    estimator = BaselineEstimator.forSavedFace(ScoringSettings.UNSTATED, new double[] {2}, false);
    assertThat(estimator.getPersonalBaseline().orElseThrow()).containsExactly(2);
    feed(60, () -> 1);
    assertThat(getBaseline()).isCloseTo(1, within(0.05));
  }
}
