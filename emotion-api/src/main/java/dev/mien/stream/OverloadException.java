package dev.mien.stream;

import java.util.concurrent.RejectedExecutionException;

/** Work was rejected because a limit was reached. It is safe to try again later. */
public final class OverloadException extends RejectedExecutionException {
  private static final long serialVersionUID = 1L;

  /** The limits that cause a rejection. */
  public enum Limit {
    /** {@link StreamRegistry.Builder#maxSessions}. */
    SESSIONS("Cannot open another session: maxSessions is %d"),
    /** {@link StreamRegistry.Builder#maxFramesInFlight}. */
    FRAMES_IN_FLIGHT("Cannot accept another frame: maxFramesInFlight is %d"),
    /** A session of a {@link StreamRegistry} has one frame in flight at a time. */
    FRAMES_PER_SESSION("Cannot accept another frame: the session already has %d in flight"),
    /** The buffer of a subscriber to {@link EmotionStream#events}. */
    SUBSCRIBER_BUFFER("The subscriber fell more than %d events behind its stream");

    private final String messageFormat;

    Limit(String messageFormat) {
      this.messageFormat = messageFormat;
    }
  }

  private final Limit limit;

  OverloadException(Limit limit, int maximum) {
    super(limit.messageFormat.formatted(maximum));
    this.limit = limit;
  }

  /** Returns the limit that was reached. */
  public Limit limit() {
    return limit;
  }
}
