package dev.mien.video;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LivePacerTest {
  private static final long FRAME_NANOS = 40_000_000;

  private long nowNanos = -123_456_789_000L;
  private final LivePacer pacer = new LivePacer(25, () -> nowNanos);

  @ParameterizedTest
  @ValueSource(longs = {0, 1, 10, 1500})
  void staysCurrentAfterRepeatedTimestampJumps(long jumpFrames) {
    assertThat(measureMaxLagNanos(n -> (n + n / 20 * jumpFrames) * FRAME_NANOS))
        .isLessThan(FRAME_NANOS);
  }

  @Test
  void staysCurrentWhenCameraClockIsFast() {
    assertThat(measureMaxLagNanos(n -> 3 * n * FRAME_NANOS)).isLessThan(FRAME_NANOS);
  }

  @Test
  void drainsBurstAtTwiceRealTime() {
    for (int n = 0; n <= 50; n++) {
      assertThat(pacer.computeDeadlineNanos(n, n * FRAME_NANOS))
          .isEqualTo(nowNanos + n * FRAME_NANOS / 2);
    }
  }

  @Test
  void doesNotDelayBacklogAfterNetworkStall() {
    pacer.computeDeadlineNanos(0, 0);
    nowNanos += 100 * FRAME_NANOS;

    for (int n = 1; n <= 100; n++) {
      assertThat(pacer.computeDeadlineNanos(n, n * FRAME_NANOS)).isLessThanOrEqualTo(nowNanos);
    }
  }

  /** Simulates frames that arrive in real time and are never read, so each waits its deadline. */
  private long measureMaxLagNanos(LongUnaryOperator timeOfFrame) {
    long startNanos = nowNanos;
    long maxLagNanos = 0;
    for (int n = 0; n < 500; n++) {
      long arrivalNanos = startNanos + n * FRAME_NANOS;
      nowNanos = Math.max(nowNanos, arrivalNanos);
      nowNanos = Math.max(nowNanos, pacer.computeDeadlineNanos(n, timeOfFrame.applyAsLong(n)));
      maxLagNanos = Math.max(maxLagNanos, nowNanos - arrivalNanos);
    }
    return maxLagNanos;
  }
}
