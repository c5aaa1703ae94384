package dev.mien.video;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EAGAIN;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EXIT;

import dev.mien.video.internal.Ffmpeg;
import dev.mien.video.internal.InterruptCallback;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;

/** An input whose calls can block. Each one has a timeout, and can be aborted. */
abstract class InterruptibleInput extends Input {
  private static final long POLL_INTERVAL_NANOS = MILLISECONDS.toNanos(2);
  private static final Duration TEARDOWN_TIMEOUT = Duration.ofMillis(200);

  /**
   * Opens and closes the input. DNS lookups and camera drivers block where FFmpeg cannot interrupt
   * them, so the caller must be able to stop waiting. DirectShow requires both on one thread.
   */
  private final ExecutorService connectionExecutor =
      Executors.newSingleThreadExecutor(BackgroundThreads::createThread);

  private final Duration timeout;
  private final InterruptCallback interruptCallback = new InterruptCallback(this::shouldStop);
  private volatile Duration currentTimeout = Duration.ZERO;
  private volatile long waitStartNanos;
  private volatile boolean aborted;
  private boolean connectAbandoned;
  private boolean stalled;
  private int lastResult;

  InterruptibleInput(String name, Duration timeout) throws IOException {
    super(name);
    this.timeout = timeout;
  }

  /** Opens the demuxer and reads the headers. Runs on {@code connectionExecutor}. */
  abstract void connect() throws IOException;

  /**
   * Calls {@link #connect}, and waits at most {@code connectTimeout} for it.
   *
   * @param advice appended to the message if the timeout expires
   */
  final void connectWithTimeout(Duration connectTimeout, String advice) throws IOException {
    startTimeout(connectTimeout);
    try {
      connectionExecutor
          .submit(() -> {
            connect();
            return null;
          })
          .get(NANOSECONDS.convert(connectTimeout), NANOSECONDS);
      return;
    } catch (ExecutionException e) {
      if (!isTimedOut()) {
        throw BackgroundThreads.toIoException(e.getCause() == null ? e : e.getCause());
      }
    } catch (TimeoutException e) {
      connectAbandoned = true;
    } catch (InterruptedException e) {
      connectAbandoned = true;
      Thread.currentThread().interrupt();
      throw new InterruptedIOException(getName() + ": interrupted while opening");
    }
    throw createException("no video within " + formatSeconds(connectTimeout) + advice);
  }

  /** FFmpeg's interrupt callback, which it polls about ten times a second while it is blocked. */
  boolean shouldStop() {
    return aborted || isTimedOut();
  }

  @Override
  void configureContext(AVFormatContext context) {
    interruptCallback.attachTo(context);
  }

  @Override
  int readPacket(AVPacket packet) {
    if (!isLive()) {
      restartTimeout();
    }
    while (true) {
      lastResult = shouldStop() ? AVERROR_EXIT : super.readPacket(packet);
      if (lastResult != AVERROR_EAGAIN()) {
        stalled = lastResult < 0 && isTimedOut();
        return lastResult;
      }
      LockSupport.parkNanos(POLL_INTERVAL_NANOS);
    }
  }

  @Override
  final boolean checkTruncated() throws IOException {
    if (stalled) {
      throw createException("the video stalled, with no frame for " + formatSeconds(timeout));
    }
    if (isLive()) {
      throw createException(
          "the live video was dropped (" + Ffmpeg.describeError(lastResult) + ")");
    }
    return super.checkTruncated();
  }

  /** A live source that paused for longer than the timeout would have stalled. */
  @Override
  final double getMaxPauseSeconds() {
    double limitSeconds = super.getMaxPauseSeconds();
    return isLive() ? Math.min(limitSeconds, NANOSECONDS.convert(timeout) / 1e9) : limitSeconds;
  }

  @Override
  final void restartTimeout() {
    startTimeout(timeout);
  }

  @Override
  final void abort() {
    aborted = true;
  }

  @Override
  public final void close() {
    abort();
    CompletableFuture<?> closing = CompletableFuture.runAsync(this::disconnect, connectionExecutor);
    connectionExecutor.shutdown();
    if (!connectAbandoned) {
      closing.join();
    }
  }

  private void disconnect() {
    // Allows time to send the RTSP TEARDOWN request.
    startTimeout(TEARDOWN_TIMEOUT);
    aborted = false;
    super.close();
    interruptCallback.close();
  }

  private void startTimeout(Duration waitTimeout) {
    waitStartNanos = System.nanoTime();
    currentTimeout = waitTimeout;
  }

  private boolean isTimedOut() {
    return System.nanoTime() - waitStartNanos >= NANOSECONDS.convert(currentTimeout);
  }

  private static String formatSeconds(Duration duration) {
    return BigDecimal.valueOf(duration.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
  }
}
