package dev.mien.video;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.mien.ImageFrame;
import dev.mien.video.FrameSource.NumberedFrame;
import dev.mien.video.internal.Ffmpeg;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The frames of a video file, a webcam or a network camera.
 *
 * <pre>{@code
 * try (Video video = Video.open(Path.of("interview.mp4"))) {
 *   for (ImageFrame frame : video) {
 *     System.out.println(recognizer.push(frame));
 *   }
 * }
 * }</pre>
 *
 * <p>Each frame is cropped and rotated as a player shows it, has square pixels, and carries its
 * time from the start of the video. Times never decrease, and continue where recordings were
 * joined. A frame owns its pixels, three bytes each on the Java heap, so it may be kept or passed
 * to another thread.
 *
 * <p>The iterator throws {@link UncheckedIOException}, whose cause names the source and the
 * problem. A damaged or truncated recording first returns every frame that can be decoded: see
 * {@link Builder#onDamage}.
 *
 * <p>A live source is a webcam, or an address that declares no length. It drops frames if they are
 * consumed too slowly. It has no normal end, so the iterator throws when it disconnects or
 * {@linkplain Builder#timeout stalls}, unless it is set to {@linkplain Builder#reconnect()
 * reconnect}. Its times count from when this process first opened the same webcam, or the same
 * scheme, host and port, so they continue when it is opened again.
 *
 * <p>A video can be iterated once, by one thread. Any thread may {@link #close} it, which ends the
 * iteration. It holds native memory and threads until then.
 */
public final class Video implements Iterable<ImageFrame>, Closeable {
  private final String name;
  private final boolean live;
  private final long durationMicros;
  private final double frameRate;
  private final @Nullable Consumer<String> onDamage;
  private final DamageReport damage;
  private final FrameSource frameSource;
  private long frameNumber = -1;
  private boolean iteratorCreated;
  private volatile boolean closed;

  private Video(Input input, Input.Factory inputFactory, Builder builder) throws IOException {
    name = input.getName();
    live = input.isLive();
    durationMicros = input.getFormatContext().duration();
    frameRate = input.estimateFrameRate(input.findVideoStream());
    onDamage = builder.onDamage;
    FrameSelection selection =
        new FrameSelection(
            NANOSECONDS.convert(builder.from),
            NANOSECONDS.convert(builder.to),
            builder.maxFrameRate);
    damage = new DamageReport(selection);
    if (live) {
      FrameSource source =
          new LiveFrameSource(input, inputFactory, selection, builder.timeout, builder.maxOutage);
      frameSource =
          PrefetchingFrameSource.start(source, new LivePacer(frameRate, System::nanoTime));
    } else {
      FrameSource reader = new FrameReader(input, selection, builder.threads, damage);
      frameSource = builder.threads > 1 ? PrefetchingFrameSource.start(reader, null) : reader;
    }
  }

  /** Opens a file with the default settings: see {@link Builder#open}. */
  public static Video open(Path file) throws IOException {
    return builder().open(file);
  }

  /** Connects to an address with the default settings: see {@link Builder#connect}. */
  public static Video connect(URI address) throws IOException {
    return builder().connect(address);
  }

  /** Opens the default webcam with the default settings: see {@link Builder#webcam()}. */
  public static Video webcam() throws IOException {
    return builder().webcam();
  }

  /** Returns a builder with the default settings. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Returns the frames.
   *
   * @throws IllegalStateException if this was called before, or the video is closed
   */
  @Override
  public Iterator<ImageFrame> iterator() {
    if (iteratorCreated || closed) {
      throw new IllegalStateException(
          closed ? "The video is closed" : "A video can be iterated only once; open it again");
    }
    iteratorCreated = true;
    return new FrameIterator();
  }

  /**
   * Returns the zero-based number of the frame last returned, or -1 before the first. Skipped
   * frames are counted, so the number of a frame in a file does not depend on the settings.
   */
  public long frameNumber() {
    return frameNumber;
  }

  /** Returns the duration that the source declares, if any. It may be inexact or wrong. */
  public Optional<Duration> duration() {
    return durationMicros > 0 && !live
        ? Optional.of(Duration.of(durationMicros, ChronoUnit.MICROS))
        : Optional.empty();
  }

  /** Returns the nominal frames per second. Each frame has its own exact time. */
  public double frameRate() {
    return frameRate;
  }

  /** Releases the source and the decoder. Calling it again does nothing. */
  @Override
  public void close() {
    closed = true;
    frameSource.close();
  }

  private final class FrameIterator implements Iterator<ImageFrame> {
    private @Nullable NumberedFrame nextFrame;
    private boolean ended;

    @Override
    public boolean hasNext() {
      if (nextFrame == null && !ended) {
        ended = true;
        try {
          nextFrame = frameSource.next();
          ended = nextFrame == null;
          if (ended && !closed && !live) {
            reportDamage();
          }
        } catch (IOException e) {
          if (!closed) {
            throw new UncheckedIOException(e.getMessage(), e);
          }
        }
      }
      return nextFrame != null;
    }

    @Override
    public ImageFrame next() {
      if (!hasNext()) {
        throw new NoSuchElementException("The video has ended");
      }
      NumberedFrame current = requireNonNull(nextFrame);
      nextFrame = null;
      frameNumber = current.number();
      return current.frame();
    }

    private void reportDamage() throws IOException {
      Optional<String> problem = damage.describe();
      if (problem.isPresent()) {
        IOException failure = Ffmpeg.createException(name, problem.get());
        if (onDamage == null) {
          throw failure;
        }
        onDamage.accept(failure.getMessage());
      }
    }
  }

  /** Settings for reading videos. One builder may open any number of them. */
  public static final class Builder {
    private static final int MAX_THREADS = 16;

    private Duration from = Duration.ZERO;
    private Duration to = ChronoUnit.FOREVER.getDuration();
    private double maxFrameRate = Double.POSITIVE_INFINITY;
    private int threads = Math.min(4, Runtime.getRuntime().availableProcessors());
    private Duration timeout = Duration.ofSeconds(10);
    private Duration maxOutage = Duration.ZERO;
    private @Nullable Consumer<String> onDamage;

    private Builder() {}

    /**
     * Skips the frames before {@code time}. Decoding starts at the preceding key frame, except in
     * interlaced video, VP8 and video without timestamps, whose frames must be decoded to be
     * counted.
     *
     * @throws IllegalArgumentException if {@code time} is negative
     */
    public Builder from(Duration time) {
      checkArgument(!time.isNegative(), "from must be zero or more", time);
      from = time;
      return this;
    }

    /**
     * Ends the iteration before the first frame at or after {@code time}.
     *
     * @throws IllegalArgumentException if {@code time} is not positive, or on opening, if it is not
     *     after {@link #from}
     */
    public Builder to(Duration time) {
      checkArgument(time.isPositive(), "to must be positive", time);
      to = time;
      return this;
    }

    /**
     * Returns only the first frame in each interval of {@code 1 / framesPerSecond} seconds. The
     * others are not converted, nor decoded if the codec marks them as non-reference frames.
     *
     * @throws IllegalArgumentException if {@code framesPerSecond} is not positive
     */
    public Builder maxFrameRate(double framesPerSecond) {
      checkArgument(framesPerSecond > 0, "maxFrameRate must be positive", framesPerSecond);
      maxFrameRate = framesPerSecond;
      return this;
    }

    /**
     * Sets how many threads decode a recording, up to 16. The default is one for each core, up to
     * 4. With 1, the iterating thread decodes. With more, up to four frames are prefetched. The
     * frames are the same.
     *
     * @throws IllegalArgumentException if {@code count} is not positive
     */
    public Builder threads(int count) {
      checkArgument(count > 0, "threads must be at least 1", count);
      threads = Math.min(MAX_THREADS, count);
      return this;
    }

    /**
     * Sets how long an address or a webcam may take to open, and then to deliver each frame. The
     * default is 10 seconds.
     *
     * @throws IllegalArgumentException if {@code time} is not positive
     */
    public Builder timeout(Duration time) {
      checkArgument(time.isPositive(), "timeout must be positive", time);
      timeout = time;
      return this;
    }

    /**
     * Reopens a live source whenever it disconnects or stalls, until the video is closed. The delay
     * before each attempt doubles from 0.25 to 8 seconds. The iterator blocks meanwhile; then frame
     * numbers continue, and times include the outage. A failure of the first connection is thrown.
     */
    public Builder reconnect() {
      return reconnect(ChronoUnit.FOREVER.getDuration());
    }

    /**
     * Reconnects as {@link #reconnect()} does, but the iterator throws the last failure once an
     * outage has lasted for {@code maxOutage}. Zero, the default, turns reconnection off.
     *
     * @throws IllegalArgumentException if {@code maxOutage} is negative
     */
    public Builder reconnect(Duration maxOutage) {
      checkArgument(!maxOutage.isNegative(), "maxOutage must be zero or more", maxOutage);
      this.maxOutage = maxOutage;
      return this;
    }

    /**
     * Makes the iteration of a damaged recording end normally. After the last frame, the iterating
     * thread calls {@code listener} with one line such as {@code clip.avi: skipped 1 damaged frame
     * near 0.12 s}. Without a listener, the iterator throws with that message.
     */
    public Builder onDamage(Consumer<String> listener) {
      onDamage = requireNonNull(listener, "listener");
      return this;
    }

    /**
     * Opens a file. It never opens another file or a connection, so playlists are rejected.
     *
     * @throws IOException if the file cannot be read or has no video, or FFmpeg cannot be loaded;
     *     the message names the file and the cause
     */
    public Video open(Path file) throws IOException {
      if (HeifMetadata.read(requireNonNull(file, "file"))
          .filter(heif -> !heif.isVideo())
          .isPresent()) {
        throw Ffmpeg.createException(
            file.toString(), "it is a still image; read it with Photos.read");
      }
      return openInput(_ -> new FileInput(file));
    }

    /**
     * Connects to a stream or a recording by RTSP over TCP, or by HTTP. It uses no proxy and
     * follows no redirect or playlist. With {@code rtsps} and {@code https}, the host must be a
     * name, with a certificate that Java trusts. Any part of the address may hold credentials, so
     * messages name only its scheme, host and port.
     *
     * @throws IOException if no video arrives within the {@link #timeout}
     * @throws IllegalArgumentException if the address has another scheme, or no valid host and port
     */
    public Video connect(URI address) throws IOException {
      requireNonNull(address, "address");
      return openInput(timeout -> new NetworkInput(address, timeout));
    }

    /**
     * Opens the default webcam, at 640 by 480 and 30 frames a second if it has that mode. On macOS
     * the first use asks for the user's permission, and this waits up to a minute for it.
     *
     * @throws IOException if there is none, or it is in use or forbidden
     */
    public Video webcam() throws IOException {
      return openInput(timeout -> new WebcamInput(WebcamDevice.find(null), timeout));
    }

    /**
     * Opens a webcam as {@link #webcam()} does, by the system's name for it: a device such as
     * {@code /dev/video2} on Linux, and a name such as {@code FaceTime HD Camera} on macOS and
     * Windows.
     */
    public Video webcam(String device) throws IOException {
      requireNonNull(device, "device");
      return openInput(timeout -> new WebcamInput(WebcamDevice.find(device), timeout));
    }

    Video openInput(Input.Factory inputFactory) throws IOException {
      checkArgument(to.compareTo(from) > 0, "to must be after from (" + from + ")", to);
      Input input = inputFactory.create(timeout);
      return input.openWith(() -> new Video(input, inputFactory, this));
    }

    private static void checkArgument(boolean condition, String requirement, Object actual) {
      if (!condition) {
        throw new IllegalArgumentException(requirement + ", but was " + actual);
      }
    }
  }
}
