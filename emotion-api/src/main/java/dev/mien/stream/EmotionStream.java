package dev.mien.stream;

import static java.util.Objects.requireNonNull;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.internal.AdaptiveFrameTimeout;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Flow;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns the frames of one camera or recording into events, visits and a mood.
 *
 * <pre>{@code
 * StreamListener listener = new StreamListener() {
 *   public void left(Visit visit) {
 *     System.out.println("Smiled for " + visit.mood().timeIn(Emotion.HAPPINESS));
 *   }
 * };
 * try (EmotionStream stream = EmotionStream.of(EmotionRecognizer.create(), listener)) {
 *   while (camera.isOpen()) {
 *     stream.offer(ImageFrame.of(camera.getImage()));
 *   }
 * }
 * }</pre>
 *
 * <p>The stream owns and closes its recognizer. Photos and resting faces may still be handled
 * through the recognizer, but push and reset only here.
 *
 * <p><b>Live or recorded.</b> Frames with a time that are given to {@link #push} are a recording,
 * whose results do not depend on the clock. All others are live: when they stop arriving, the
 * camera is considered stalled and the open visits end. A face seen afterward starts a new visit,
 * possibly with the same id.
 *
 * <p><b>Threads.</b> Every method is thread-safe; {@link StreamListener} says which thread calls
 * it. An interrupt does not abort a call, and the interrupt flag is preserved. Offered frames are
 * scored on one platform thread for each core, which all streams share, and their events are
 * delivered on virtual threads. A listener that blocks delays only its own stream.
 *
 * <p><b>Closing.</b> After {@link #close}, every method but {@link #droppedFrames} and {@link
 * #events} throws {@link IllegalStateException}. A stream that is never closed does not prevent JVM
 * exit, and can be garbage collected soon after its frames end. The visits that are open at the end
 * of a recording are reported only by {@code close} or {@link #reset}.
 */
public final class EmotionStream implements AutoCloseable {
  private static final Duration MIN_STALL_TIMEOUT = Duration.ofSeconds(2);

  private final EmotionRecognizer recognizer;
  private final StreamListener listener;
  private final @Nullable Duration stallTimeout;
  private final LongSupplier nanoClock;
  private final long startNanos;
  private final Executor executor = new VirtualThreadExecutor();
  private final CallQueue pendingCalls = new CallQueue();
  private final EventPublisher publisher = new EventPublisher(executor);
  private final VisitTracker visits;
  private final LatestFrameBuffer offeredFrames = new LatestFrameBuffer();
  private final IdleTimer stallTimer =
      new IdleTimer(executor, () -> runReportingFailures(this::endVisitsIfStalled));
  // Fair, or a busy camera could starve reset and close. A task of the ComputePool acts under the
  // lock of the thread that waits for it.
  private final ReentrantLock lock = new ReentrantLock(true);
  private AdaptiveFrameTimeout adaptiveTimeout = new AdaptiveFrameTimeout();
  private @Nullable List<String> labels;
  private volatile boolean closed;

  EmotionStream(
      EmotionRecognizer recognizer,
      StreamListener listener,
      @Nullable Duration stallAfter,
      LongSupplier nanoClock) {
    if (stallAfter != null && !stallAfter.isPositive()) {
      throw new IllegalArgumentException("stallAfter must be positive, but was " + stallAfter);
    }
    this.recognizer = requireNonNull(recognizer, "recognizer");
    this.listener = requireNonNull(listener, "listener");
    this.stallTimeout = stallAfter;
    this.nanoClock = nanoClock;
    this.startNanos = nanoClock.getAsLong();
    var dispatcher = new EventDispatcher(listener, publisher::publish, pendingCalls);
    this.visits = new VisitTracker(dispatcher::dispatch, nanoClock);
  }

  /** Returns a stream without a listener, for querying the {@link #mood}. */
  public static EmotionStream of(EmotionRecognizer recognizer) {
    return of(recognizer, new StreamListener() {});
  }

  /**
   * Returns a stream with an adaptive stall timeout: 2.5 times the longest of the last eight frame
   * gaps, clamped to between 2 s and 30 s. After the first frame, it is 10 s.
   */
  public static EmotionStream of(EmotionRecognizer recognizer, StreamListener listener) {
    return new EmotionStream(recognizer, listener, null, System::nanoTime);
  }

  /**
   * Returns a stream whose camera counts as stalled after the given time without a frame.
   *
   * @throws IllegalArgumentException unless the time is positive
   */
  public static EmotionStream of(
      EmotionRecognizer recognizer, StreamListener listener, Duration stallAfter) {
    return new EmotionStream(
        recognizer, listener, requireNonNull(stallAfter, "stallAfter"), System::nanoTime);
  }

  /**
   * Scores a frame and delivers its events on this thread. An offered frame that is still waiting
   * is dropped.
   *
   * @return what {@link EmotionRecognizer#pushAll} returns
   * @throws IllegalArgumentException as {@code pushAll} does
   * @throws IllegalStateException if called by the listener
   */
  public List<EmotionScores> push(ImageFrame frame) {
    requireNonNull(frame, "frame");
    return runPush(() -> readPushedFrame(frame));
  }

  /** Does as {@link #push}, but decodes and reads the frame in the {@link ComputePool}. */
  List<EmotionScores> decodeAndPush(Supplier<ImageFrame> decoder) {
    return runPush(
        () -> ComputePool.call(() -> readPushedFrame(requireNonNull(decoder.get(), "frame"))));
  }

  /**
   * Copies a frame for a background thread to score, and returns without waiting for it. The
   * caller's pixels are free for reuse at once. If an earlier frame is still waiting, this one
   * replaces it, so results never lag behind the camera. They go to {@link
   * StreamListener#frameRead}, and errors to {@link StreamListener#failed}.
   */
  public void offer(ImageFrame frame) {
    checkOpen();
    if (offeredFrames.put(requireNonNull(frame, "frame"))) {
      executor.execute(() -> runReportingFailures(this::processOfferedFrame));
    }
    if (closed) {
      // Closed during the copy, so no other thread will count this frame as dropped.
      offeredFrames.clear();
    }
  }

  /** Returns how many offered frames were dropped since the stream was created. */
  public long droppedFrames() {
    return offeredFrames.getDroppedCount();
  }

  /**
   * Returns the main person's scores in the latest frame, with the status {@code NO_FACE} if they
   * were not in view. It is empty before the first frame, and after a stall or a reset.
   */
  public Optional<EmotionScores> latestScores() {
    checkOpen();
    return visits.getLatestScores();
  }

  /**
   * Returns the main person's mood over {@code window}, without waiting for a frame in progress.
   * The main person is {@link EmotionRecognizer#mainFaceId}, or the last such person while no face
   * is in view.
   *
   * <p>The window ends now for a live stream, so the mood empties when frames stop arriving or no
   * face is in view. For a recording it ends at the latest frame.
   *
   * @throws IllegalArgumentException unless the window is positive and at most five minutes
   */
  public Mood mood(Duration window) {
    checkOpen();
    return visits.computeMood(checkWindow(window));
  }

  /**
   * Returns the {@link #mood} of a live stream since a moment on the system clock, such as that of
   * the user's last message. It covers at most the last five minutes.
   */
  public Mood moodSince(Instant since) {
    checkOpen();
    return visits.computeMood(toWindow(since));
  }

  /**
   * Returns one English sentence for a language model's prompt, made from the {@link #mood} and the
   * {@link #latestScores}: "The user smiled for 2 s, nodded, and is looking at the camera."
   *
   * <p>It describes the face and names no feeling, and says so if no face can be scored. A custom
   * label is quoted, truncated to 40 characters, and stripped of markup and control characters.
   *
   * @throws IllegalArgumentException as {@code mood} does
   */
  public String describe(Duration window) {
    checkOpen();
    return visits.describe(checkWindow(window));
  }

  /** Does as {@link #describe} for the {@link #moodSince} a moment. */
  public String describeSince(Instant since) {
    checkOpen();
    return visits.describe(toWindow(since));
  }

  /**
   * Returns a publisher of the stream's events. A subscriber gets those that follow its
   * subscription, in order and on a virtual thread, and completes when the stream is closed.
   *
   * <p>A slow subscriber never delays the stream or another subscriber. Up to 1,024 events are
   * buffered for it. One more ends its subscription with an {@link OverloadException}, so it never
   * misses an event unknowingly.
   */
  public Flow.Publisher<StreamEvent> events() {
    return publisher;
  }

  /**
   * Drops any waiting frame, ends the open visits, discards the mood history and resets the
   * recognizer.
   *
   * @throws IllegalStateException if called by the listener
   */
  public void reset() {
    checkNotInListener();
    dropOfferedFrameAndLock();
    try {
      checkOpen();
      offeredFrames.clear();
      recognizer.reset();
      adaptiveTimeout = new AdaptiveFrameTimeout();
      stallTimer.cancel();
      visits.reset();
      pendingCalls.runAll();
    } finally {
      lock.unlock();
    }
  }

  /**
   * Waits for a frame in progress, drops any waiting one, ends the open visits and closes the
   * recognizer. The listener is not called afterward. Closing again does nothing.
   */
  @Override
  public void close() {
    boolean inListener = lock.isHeldByCurrentThread();
    dropOfferedFrameAndLock();
    try {
      visits.endAll();
      // After the last events, whose listener may still ask for a mood or a resting face.
      pendingCalls.enqueue(this::release);
      if (!inListener) {
        pendingCalls.runAll();
      }
    } finally {
      lock.unlock();
    }
  }

  boolean isClosed() {
    return closed;
  }

  VisitTracker getVisits() {
    return visits;
  }

  /** Returns the time from {@code since} to now, limited to the history that a visit keeps. */
  static Duration toWindow(Instant since) {
    Duration window = Duration.between(requireNonNull(since, "since"), Instant.now());
    if (window.isNegative()) {
      return Duration.ZERO;
    }
    return window.compareTo(OpenVisit.HISTORY_DURATION) > 0 ? OpenVisit.HISTORY_DURATION : window;
  }

  /** Drops first, because the thread that would read the frame is ahead in the lock's queue. */
  @SuppressWarnings("LockNotBeforeTry") // The caller unlocks.
  private void dropOfferedFrameAndLock() {
    offeredFrames.dropPending();
    lock.lock();
  }

  private void release() {
    if (!closed) {
      closed = true;
      stallTimer.cancel();
      offeredFrames.clear();
      publisher.close();
      recognizer.close();
    }
  }

  private List<EmotionScores> runPush(Supplier<List<EmotionScores>> reader) {
    checkNotInListener();
    dropOfferedFrameAndLock();
    try {
      checkOpen();
      offeredFrames.dropPending();
      List<EmotionScores> faces = reader.get();
      pendingCalls.runAll();
      return faces;
    } finally {
      lock.unlock();
    }
  }

  private List<EmotionScores> readPushedFrame(ImageFrame frame) {
    return readFrame(frame, /* live= */ frame.time().isEmpty());
  }

  private void processOfferedFrame() {
    // Taken only once a core is free, so that it is the latest frame.
    Optional<LatestFrameBuffer.Copy> taken =
        ComputePool.call(() -> {
          Optional<LatestFrameBuffer.Copy> latest = offeredFrames.take();
          latest.ifPresent(copy -> readFrame(copy.frame(), /* live= */ true));
          return latest;
        });
    pendingCalls.runAll();
    taken.ifPresent(offeredFrames::recycle);
  }

  /** Runs the recognizer, and enqueues the frame's events. */
  private List<EmotionScores> readFrame(ImageFrame frame, boolean live) {
    List<EmotionScores> faces = recognizer.pushAll(frame);
    // The time of a live frame is known only from its faces' scores.
    frame
        .time()
        .or(() -> faces.stream().findFirst().map(EmotionScores::time))
        .ifPresentOrElse(time -> visits.setTime(time, live), visits::startClock);
    visits.update(faces, recognizer.mainFaceId(), recognizer::isPresent, this::getLabels);
    pendingCalls.enqueue(() -> listener.frameRead(frame, faces));
    if (live) {
      adaptiveTimeout.recordFrame((nanoClock.getAsLong() - startNanos) / 1e9);
      Duration timeout =
          stallTimeout == null ? adaptiveTimeout.computeTimeout(MIN_STALL_TIMEOUT) : stallTimeout;
      // After the events, so that a slow listener does not count as a stalled camera.
      pendingCalls.enqueue(() -> stallTimer.restart(timeout));
    } else {
      stallTimer.cancel();
    }
    return faces;
  }

  private List<String> getLabels() {
    if (labels == null) {
      labels = recognizer.model().labels();
    }
    return labels;
  }

  private void endVisitsIfStalled() {
    if (stallTimer.isExpired()) {
      visits.endAll();
      pendingCalls.runAll();
    }
  }

  /** Runs a background task under the lock, unless the stream is closed. */
  private void runReportingFailures(Runnable task) {
    lock.lock();
    try {
      if (!closed) {
        task.run();
      }
    } catch (Throwable failure) {
      reportFailure(failure);
    } finally {
      lock.unlock();
    }
  }

  private void reportFailure(Throwable failure) {
    try {
      pendingCalls.enqueue(() -> listener.failed(failure));
      pendingCalls.runAll();
    } catch (Throwable another) {
      reportUncaught(another);
    }
  }

  private static Duration checkWindow(Duration window) {
    if (!window.isPositive() || window.compareTo(OpenVisit.HISTORY_DURATION) > 0) {
      throw new IllegalArgumentException(
          "window must be positive and at most five minutes, but was " + window);
    }
    return window;
  }

  static void reportUncaught(Throwable failure) {
    Thread thread = Thread.currentThread();
    thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
  }

  private void checkOpen() {
    if (closed) {
      throw new IllegalStateException("The stream is closed");
    }
  }

  private void checkNotInListener() {
    if (lock.isHeldByCurrentThread()) {
      throw new IllegalStateException(
          "A listener cannot push to or reset its own stream: use offer, or another thread");
    }
  }
}
