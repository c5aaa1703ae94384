package dev.mien.video;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/**
 * The frames of a live source, with times on its {@link LiveClock}. It reconnects with exponential
 * backoff, and frame numbers continue across connections.
 */
final class LiveFrameSource implements FrameSource {
  private static final long INITIAL_BACKOFF_NANOS = MILLISECONDS.toNanos(250);
  private static final long MAX_BACKOFF_NANOS = SECONDS.toNanos(8);

  /** Each further decoding thread would delay the output by one frame. */
  private static final int DECODER_THREAD_COUNT = 1;

  private final Input.Factory inputFactory;
  private final FrameSelection selection;
  private final Duration timeout;
  private final long maxOutageNanos;
  private final LiveClock clock;
  private final long startNanos;
  private final CountDownLatch closeSignal = new CountDownLatch(1);
  private volatile Input input;
  private volatile FrameSource reader;
  private long timeOffsetNanos;
  private long frameNumberOffset;
  private long nextFrameNumber;

  /**
   * Takes ownership of {@code input}, which is open, unless this throws.
   *
   * @param maxOutage how long to retry after a failure; zero not to reconnect
   */
  LiveFrameSource(
      Input input,
      Input.Factory inputFactory,
      FrameSelection selection,
      Duration timeout,
      Duration maxOutage)
      throws IOException {
    this.input = input;
    this.inputFactory = inputFactory;
    this.selection = selection;
    this.timeout = timeout;
    maxOutageNanos = NANOSECONDS.convert(maxOutage);
    reader = createReader(input, selection);
    clock = LiveClock.forSource(input.getName());
    startNanos = clock.getTimeNanos();
    timeOffsetNanos = startNanos;
  }

  @Override
  public @Nullable NumberedFrame next() throws IOException {
    try {
      return readFromConnection();
    } catch (IOException e) {
      return reconnectAndRead(e);
    }
  }

  @Override
  public void close() {
    closeSignal.countDown();
    input.abort();
    reader.close();
  }

  private @Nullable NumberedFrame readFromConnection() throws IOException {
    NumberedFrame decoded = reader.next();
    if (decoded == null) {
      return null;
    }
    Duration time = decoded.frame().time().orElseThrow().plusNanos(timeOffsetNanos);
    clock.advanceTo(time.toNanos());
    long frameNumber = frameNumberOffset + decoded.number();
    nextFrameNumber = frameNumber + 1;
    return new NumberedFrame(decoded.frame().at(time), frameNumber);
  }

  /** Retries until a connection gives a frame. Throws the last failure after {@code maxOutage}. */
  private @Nullable NumberedFrame reconnectAndRead(IOException failure) throws IOException {
    long outageStartNanos = System.nanoTime();
    for (long backoffNanos = INITIAL_BACKOFF_NANOS;
        ;
        backoffNanos = Math.min(2 * backoffNanos, MAX_BACKOFF_NANOS)) {
      // Many cameras accept only a few clients, so the failed connection is released first.
      reader.close();
      long remainingNanos = maxOutageNanos - (System.nanoTime() - outageStartNanos);
      if (remainingNanos <= 0) {
        throw failure;
      }
      if (awaitClose(Math.min(backoffNanos, remainingNanos))
          || clock.getTimeNanos() - startNanos >= selection.toNanos()) {
        return null;
      }
      try {
        reconnect();
        return readFromConnection();
      } catch (IOException e) {
        failure = e;
      }
    }
  }

  private void reconnect() throws IOException {
    Input reopened = inputFactory.create(timeout);
    input = reopened;
    // A concurrent close() may have seen the previous input or reader, so both are checked again.
    if (isClosed()) {
      reopened.abort();
    }
    reader =
        reopened.openWith(() -> {
          if (!reopened.isLive()) {
            throw reopened.createException("the source is no longer a live stream");
          }
          timeOffsetNanos = clock.getTimeNanos();
          frameNumberOffset = nextFrameNumber;
          return createReader(reopened, selection.relativeTo(timeOffsetNanos - startNanos));
        });
    if (isClosed()) {
      reader.close();
    }
  }

  private static FrameSource createReader(Input input, FrameSelection selection)
      throws IOException {
    // Damage in a live stream is not reported.
    return new FrameReader(input, selection, DECODER_THREAD_COUNT, new DamageReport(selection));
  }

  private boolean isClosed() {
    return closeSignal.getCount() == 0;
  }

  private boolean awaitClose(long timeoutNanos) throws InterruptedIOException {
    try {
      return closeSignal.await(timeoutNanos, NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException(input.getName() + ": interrupted while reconnecting");
    }
  }
}
