package dev.mien.spring;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Limits each client to one request at a time and to a rate, by the generic cell rate algorithm.
 * The burst is one second's requests. An idle client needs no entry, so entries are evicted.
 */
final class UploadRateLimiter {
  private static final long SECOND_NANOS = TimeUnit.SECONDS.toNanos(1);

  private final int maxRate;
  private final long intervalNanos;
  private final LongSupplier nanoClock;
  private final Map<String, Long> theoreticalArrivalNanos = new HashMap<>();
  private final Set<String> activeClients = new HashSet<>();
  private long lastEvictionNanos;

  /** {@code maxRate} is in requests a second. */
  UploadRateLimiter(int maxRate, LongSupplier nanoClock) {
    this.maxRate = maxRate;
    this.intervalNanos = SECOND_NANOS / maxRate;
    this.nanoClock = nanoClock;
    this.lastEvictionNanos = nanoClock.getAsLong();
  }

  /** Admits a request or throws. After an admitted request, call {@link #release}. */
  synchronized void acquire(String clientId) {
    long now = nanoClock.getAsLong();
    if (now - lastEvictionNanos >= SECOND_NANOS) {
      theoreticalArrivalNanos.values().removeIf(arrival -> arrival - now <= 0);
      lastEvictionNanos = now;
    }
    long backlogNanos =
        Math.max(0, theoreticalArrivalNanos.getOrDefault(clientId, now) - now) + intervalNanos;
    if (backlogNanos > SECOND_NANOS) {
      throw new UploadRejectedException(
          RejectionReason.MAX_FRAME_RATE,
          "The session exceeded the limit of " + maxRate + " frames a second");
    }
    if (!activeClients.add(clientId)) {
      throw new UploadRejectedException(
          RejectionReason.CONCURRENT_UPLOAD, "The session's previous request has not completed");
    }
    theoreticalArrivalNanos.put(clientId, now + backlogNanos);
  }

  synchronized void release(String clientId) {
    activeClients.remove(clientId);
  }

  synchronized int getEntryCount() {
    return theoreticalArrivalNanos.size();
  }
}
