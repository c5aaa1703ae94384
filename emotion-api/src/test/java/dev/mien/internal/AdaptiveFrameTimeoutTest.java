package dev.mien.internal;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdaptiveFrameTimeoutTest {
  @ParameterizedTest
  @CsvSource({"1, 0, 10", "2, 0.03, 2", "2, 4, 10", "20, 2, 5", "3, 3600, 30"})
  void scalesTimeoutWithFrameInterval(
      int frameCount, double intervalSeconds, long expectedSeconds) {
    var timeout = new AdaptiveFrameTimeout();
    for (int frame = 0; frame < frameCount; frame++) {
      timeout.recordFrame(frame * intervalSeconds);
    }

    assertThat(timeout.computeTimeout(ofSeconds(2))).isEqualTo(ofSeconds(expectedSeconds));
  }
}
