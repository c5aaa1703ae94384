package dev.mien.spring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class UploadRateLimiterTest {
  // The clock overflows during each test, as System.nanoTime may.
  private long nowNanos = Long.MAX_VALUE - 1000;
  private final UploadRateLimiter limiter = new UploadRateLimiter(10, () -> nowNanos);

  @Test
  void admitsOneSecondsBurstThenTheRate() {
    assertThat(countAdmitted("a")).isEqualTo(10);
    assertThat(countAdmitted("b")).isEqualTo(10);
    advanceClock(Duration.ofMillis(350));
    assertThat(countAdmitted("a")).isEqualTo(3);
    advanceClock(Duration.ofHours(1));
    assertThat(countAdmitted("a")).isEqualTo(10);
  }

  @Test
  void admitsOneRequestAtATime() {
    limiter.acquire("a");
    advanceClock(Duration.ofMinutes(1));
    assertThatThrownBy(() -> limiter.acquire("a")).hasMessageContaining("previous request");
    limiter.release("a");
    assertThat(countAdmitted("a")).isEqualTo(10);
  }

  @Test
  void evictsOnlyIdleClients() {
    countAdmitted("idle");
    advanceClock(Duration.ofMillis(900));
    countAdmitted("busy");
    advanceClock(Duration.ofMillis(200));

    assertThat(countAdmitted("busy")).isEqualTo(2);
    assertThat(limiter.getEntryCount()).isOne();
  }

  private void advanceClock(Duration duration) {
    nowNanos += duration.toNanos();
  }

  private int countAdmitted(String clientId) {
    int admittedCount = 0;
    for (int i = 0; i < 100; i++) {
      try {
        limiter.acquire(clientId);
        limiter.release(clientId);
        admittedCount++;
      } catch (UploadRejectedException e) {
        assertThat(e.reason).isEqualTo(RejectionReason.MAX_FRAME_RATE);
      }
    }
    return admittedCount;
  }
}
