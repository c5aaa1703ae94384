package dev.mien.stream;

import static java.util.Objects.requireNonNull;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.stream.OverloadException.Limit;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one {@link EmotionStream} for each session of a server, within fixed limits.
 *
 * <pre>{@code
 * StreamRegistry registry = StreamRegistry.create();
 * registry.push(sessionId, jpegBytes); // For each upload
 * String sentence = registry.describeSince(sessionId, lastMessageTime); // For each prompt
 * }</pre>
 *
 * <p>A session opens with its first frame, and closes when it has sent none for the idle timeout.
 * Queries neither open a session nor keep one open. Whoever knows a key can read its session, so
 * take keys from the server's own sessions, never from a request's parameters.
 *
 * <p><b>Overload.</b> A call that exceeds a limit throws {@link OverloadException} immediately,
 * before its frame is decoded. No session is evicted.
 *
 * <p><b>Threads.</b> Every method is thread-safe. Frames are decoded and scored on one platform
 * thread for each core, so a virtual thread that pushes does not pin its carrier.
 */
public final class StreamRegistry implements AutoCloseable {
  private final class Session {
    final IdleTimer idleTimer;
    // Guarded by the registry's lock.
    boolean hasFrameInFlight;
    private final String key;
    private volatile @Nullable EmotionStream stream;
    private boolean sessionClosed;

    Session(String key) {
      this.key = key;
      this.idleTimer = new IdleTimer(executor, () -> removeIfIdle(key, this));
    }

    /** Uses the session's lock, so that a slow factory delays no other session. */
    synchronized EmotionStream getOrOpenStream() {
      if (sessionClosed) {
        throw new IllegalStateException("The session is closed");
      }
      EmotionStream opened = stream;
      if (opened == null || opened.isClosed()) {
        StreamListener listener = requireNonNull(listenerFactory.apply(key), "listener");
        opened = EmotionStream.of(recognizerFactory.get(), listener);
        stream = opened;
      }
      return opened;
    }

    void close() {
      synchronized (this) {
        sessionClosed = true;
      }
      idleTimer.cancel();
      Optional.ofNullable(stream).ifPresent(EmotionStream::close);
    }
  }

  private final Supplier<EmotionRecognizer> recognizerFactory;
  private final Function<String, StreamListener> listenerFactory;
  private final Duration idleTimeout;
  private final int maxSessions;
  private final int maxFramesInFlight;
  // Keeps the networks loaded while there is no session.
  private final EmotionRecognizer retainedRecognizer;
  private final Executor executor = new VirtualThreadExecutor();
  private final Object lock = new Object();
  private final Map<String, Session> sessions = new HashMap<>();
  private int framesInFlight;
  private boolean closed;

  private StreamRegistry(Builder builder) {
    recognizerFactory = builder.recognizerFactory;
    listenerFactory = builder.listenerFactory;
    idleTimeout = builder.idleTimeout;
    maxSessions = builder.maxSessions;
    maxFramesInFlight = builder.maxFramesInFlight;
    retainedRecognizer = requireNonNull(recognizerFactory.get(), "recognizer");
  }

  /** Returns a registry with the bundled model and default options. */
  public static StreamRegistry create() {
    return builder().build();
  }

  /** Returns a builder with default options. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Decodes an image file's bytes and scores the image as the session's next live frame. The
   * session is opened if necessary, and its listener is called on this thread.
   *
   * @return what {@link EmotionStream#push} returns
   * @throws OverloadException if a limit is reached, or the session's last frame is still in flight
   * @throws dev.mien.MienException if {@code encodedImage} is not a complete image
   * @throws IllegalStateException if the registry is closed, or the session is closed meanwhile
   */
  public List<EmotionScores> push(String key, byte[] encodedImage) {
    requireNonNull(encodedImage, "encodedImage");
    return push(key, () -> ImageFrame.decode(encodedImage));
  }

  /**
   * Does as {@link #push(String, byte[])} with a decoder of your own, which is not called if the
   * frame is rejected. It runs on a thread that all sessions share, so it must not wait for input.
   */
  public List<EmotionScores> push(String key, Supplier<ImageFrame> decoder) {
    requireNonNull(decoder, "decoder");
    Session session = admitFrame(key);
    try {
      return openStream(session).decodeAndPush(decoder);
    } finally {
      synchronized (lock) {
        framesInFlight--;
        session.hasFrameInFlight = false;
        restartTimer(session);
      }
    }
  }

  /**
   * Returns the session's stream, opening the session if necessary: to subscribe to its {@linkplain
   * EmotionStream#events events} before the first frame, for example. Frames that are given to the
   * stream directly bypass the registry's limits and do not keep the session open.
   *
   * @throws OverloadException if the session would exceed {@link Builder#maxSessions}
   * @throws IllegalStateException if the registry is closed
   */
  public EmotionStream open(String key) {
    Session session;
    synchronized (lock) {
      session = getOrCreateSession(key);
    }
    return openStream(session);
  }

  /** Returns the session's {@link EmotionStream#latestScores}; empty if it is not open. */
  public Optional<EmotionScores> latestScores(String key) {
    return findVisits(key).flatMap(VisitTracker::getLatestScores);
  }

  /** Returns the session's {@link EmotionStream#moodSince}; an empty mood if it is not open. */
  public Mood moodSince(String key, Instant since) {
    Duration window = EmotionStream.toWindow(since);
    return findVisits(key)
        .map(visits -> visits.computeMood(window))
        .orElseGet(() -> new Mood(Map.of()));
  }

  /**
   * Returns the session's {@link EmotionStream#describeSince}. If the session is not open, the
   * sentence says that no face is in view.
   */
  public String describeSince(String key, Instant since) {
    Duration window = EmotionStream.toWindow(since);
    return findVisits(key)
        .map(visits -> visits.describe(window))
        .orElseGet(() -> PromptFormatter.format(new Mood(Map.of()), Optional.empty()));
  }

  /**
   * Closes a session and discards its history, after any frame in progress.
   *
   * @return false if it was not open
   */
  public boolean remove(String key) {
    Session session;
    synchronized (lock) {
      session = sessions.remove(requireNonNull(key, "key"));
    }
    if (session != null) {
      session.close();
    }
    return session != null;
  }

  /** Returns the number of open sessions. */
  public int sessionCount() {
    synchronized (lock) {
      return sessions.size();
    }
  }

  /** Returns the number of frames that were accepted and whose {@code push} has not returned. */
  public int framesInFlight() {
    synchronized (lock) {
      return framesInFlight;
    }
  }

  /** Closes every session, even if a listener throws. Closing again does nothing. */
  @Override
  public void close() {
    var closeCalls = new CallQueue();
    synchronized (lock) {
      if (!closed) {
        closed = true;
        sessions.values().forEach(session -> closeCalls.enqueue(session::close));
        sessions.clear();
        closeCalls.enqueue(retainedRecognizer::close);
      }
    }
    closeCalls.runAll();
  }

  private Session admitFrame(String key) {
    synchronized (lock) {
      Session existing = sessions.get(requireNonNull(key, "key"));
      if (existing != null) {
        // A refused frame also counts as activity, or overload would expire open sessions.
        restartTimer(existing);
        if (existing.hasFrameInFlight) {
          throw new OverloadException(Limit.FRAMES_PER_SESSION, 1);
        }
      }
      if (framesInFlight >= maxFramesInFlight) {
        throw new OverloadException(Limit.FRAMES_IN_FLIGHT, maxFramesInFlight);
      }
      Session session = getOrCreateSession(key);
      session.hasFrameInFlight = true;
      framesInFlight++;
      return session;
    }
  }

  /** Requires the lock. */
  private Session getOrCreateSession(String key) {
    if (closed) {
      throw new IllegalStateException("The registry is closed");
    }
    if (!sessions.containsKey(requireNonNull(key, "key")) && sessions.size() >= maxSessions) {
      throw new OverloadException(Limit.SESSIONS, maxSessions);
    }
    Session session = sessions.computeIfAbsent(key, Session::new);
    restartTimer(session);
    return session;
  }

  /** Requires the lock. */
  private void restartTimer(Session session) {
    if (session.equals(sessions.get(session.key))) {
      session.idleTimer.restart(idleTimeout);
    }
  }

  /** A session whose factory fails must not count toward {@code maxSessions}. */
  private EmotionStream openStream(Session session) {
    try {
      return session.getOrOpenStream();
    } catch (RuntimeException | Error e) {
      synchronized (lock) {
        sessions.remove(session.key, session);
      }
      session.close();
      throw e;
    }
  }

  private void removeIfIdle(String key, Session session) {
    synchronized (lock) {
      if (session.hasFrameInFlight
          || !session.idleTimer.isExpired()
          || !sessions.remove(key, session)) {
        return;
      }
    }
    session.close();
  }

  private Optional<VisitTracker> findVisits(String key) {
    synchronized (lock) {
      return Optional.ofNullable(sessions.get(requireNonNull(key, "key")))
          .map(session -> session.stream)
          .map(EmotionStream::getVisits);
    }
  }

  /** Options for a registry. Not thread-safe. */
  public static final class Builder {
    private Supplier<EmotionRecognizer> recognizerFactory = EmotionRecognizer::create;
    private Function<String, StreamListener> listenerFactory = _ -> new StreamListener() {};
    private Duration idleTimeout = Duration.ofMinutes(2);
    private int maxSessions = 1000;
    private int maxFramesInFlight = 32 * Runtime.getRuntime().availableProcessors();

    private Builder() {}

    /**
     * Sets the factory that creates each session's recognizer, such as {@code
     * EmotionRecognizer.builder().maxFaces(1)::build}. It must return a new one on every call.
     */
    public Builder recognizer(Supplier<EmotionRecognizer> factory) {
      this.recognizerFactory = requireNonNull(factory, "factory");
      return this;
    }

    /**
     * Sets the factory that creates each session's listener from its key. By default there is none.
     */
    public Builder listener(Function<String, StreamListener> factory) {
      this.listenerFactory = requireNonNull(factory, "factory");
      return this;
    }

    /**
     * Sets how long a session stays open without a frame. The default is two minutes.
     *
     * @throws IllegalArgumentException unless {@code timeout} is positive
     */
    public Builder idleTimeout(Duration timeout) {
      if (!timeout.isPositive()) {
        throw new IllegalArgumentException("idleTimeout must be positive, but was " + timeout);
      }
      this.idleTimeout = timeout;
      return this;
    }

    /**
     * Sets how many sessions may be open. The default is 1,000.
     *
     * @throws IllegalArgumentException unless {@code count} is positive
     */
    public Builder maxSessions(int count) {
      this.maxSessions = requirePositive("maxSessions", count);
      return this;
    }

    /**
     * Sets how many frames of all sessions may be queued or being scored. Raising it absorbs larger
     * bursts, and lengthens the wait under overload. The default is 32 for each core.
     *
     * @throws IllegalArgumentException unless {@code count} is positive
     */
    public Builder maxFramesInFlight(int count) {
      this.maxFramesInFlight = requirePositive("maxFramesInFlight", count);
      return this;
    }

    /**
     * Returns a new registry. It opens one recognizer now, which keeps the networks loaded until
     * the registry is closed, so it throws what {@link EmotionRecognizer.Builder#build} throws.
     */
    public StreamRegistry build() {
      return new StreamRegistry(this);
    }

    private static int requirePositive(String name, int count) {
      if (count < 1) {
        throw new IllegalArgumentException(name + " must be positive, but was " + count);
      }
      return count;
    }
  }
}
