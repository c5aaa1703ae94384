package dev.mien.impl.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MotionNoiseEstimatorTest {
  private final MotionNoiseEstimator estimator = new MotionNoiseEstimator(0.2);
  private double seconds;

  private double feed(double durationSeconds, int frameRate, DoubleSupplier level) {
    for (int frame = 0; frame < durationSeconds * frameRate; frame++) {
      seconds += 1.0 / frameRate;
      estimator.update(seconds, new double[] {level.getAsDouble()});
    }
    return estimator.getGain();
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 15, 60})
  void gainFallsWithSpeechAndRecoversAfterIt(int frameRate) {
    assertThat(estimator.getGain()).isOne();
    assertThat(feed(5, frameRate, () -> 0)).isGreaterThan(1.5);
    assertThat(feed(6, frameRate, () -> Math.sin(9 * seconds))).isLessThan(0.7);
    assertThat(feed(8, frameRate, () -> 0)).isGreaterThan(1.5);
  }

  @Test
  void onsetOfAnExpressionIsNotNoise() {
    feed(2, 30, () -> 0);

    assertThat(feed(0.5, 30, () -> 10)).isGreaterThan(1);
  }
}
