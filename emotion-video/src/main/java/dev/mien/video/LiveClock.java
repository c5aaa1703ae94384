package dev.mien.video;

import java.util.LinkedHashMap;
import java.util.SequencedMap;

/**
 * The timeline of one live source, shared by all connections to it. A camera's own timestamps
 * restart with each connection, but a recognizer rejects a time that decreases.
 */
final class LiveClock {
  /** Bounds the registry in a process that connects to ever new hosts. */
  private static final int MAX_SOURCE_COUNT = 10_000;

  private static final SequencedMap<String, LiveClock> CLOCKS = new LinkedHashMap<>();

  private boolean started;
  private long originNanos;

  private LiveClock() {}

  /**
   * Returns the clock of a source.
   *
   * @param sourceName for an address, its scheme, host and port, since a path or query may hold a
   *     token that differs between connections
   */
  static synchronized LiveClock forSource(String sourceName) {
    LiveClock clock = CLOCKS.computeIfAbsent(sourceName, _ -> new LiveClock());
    CLOCKS.putLast(sourceName, clock);
    if (CLOCKS.size() > MAX_SOURCE_COUNT) {
      CLOCKS.pollFirstEntry();
    }
    return clock;
  }

  /** Returns the time since the first call, which returns 0, plus any advances. */
  synchronized long getTimeNanos() {
    long nowNanos = System.nanoTime();
    if (!started) {
      started = true;
      originNanos = nowNanos;
    }
    return nowNanos - originNanos;
  }

  /** Moves the clock forward to {@code timeNanos}, if the camera's timestamps are ahead of it. */
  synchronized void advanceTo(long timeNanos) {
    originNanos -= Math.max(0, timeNanos - getTimeNanos());
  }
}
