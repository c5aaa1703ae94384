package dev.mien.benchmarks.render;

import dev.mien.ImageFrame;
import dev.mien.video.Video;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A sequence of timestamped images, each rendered on demand. */
public final class FrameSequence {
  private final List<Supplier<BufferedImage>> images = new ArrayList<>();
  private final List<Duration> times = new ArrayList<>();
  private Duration end = Duration.ZERO;

  /** Reads a short video. */
  public static FrameSequence read(Path video) {
    FrameSequence sequence = new FrameSequence();
    try (Video reader = Video.open(video)) {
      for (ImageFrame index : reader) {
        BufferedImage image = Images.copyOf(index);
        sequence.images.add(() -> image);
        sequence.times.add(index.time().orElseThrow());
      }
      sequence.end =
          sequence.times.get(sequence.length() - 1).plusNanos(Math.round(1e9 / reader.frameRate()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return sequence;
  }

  /**
   * Appends {@code seconds} of frames, which {@code renderer} draws from their index in the
   * segment.
   */
  public FrameSequence append(
      double seconds, int framesPerSecond, IntFunction<BufferedImage> renderer) {
    for (int i = 0; i < Math.round(seconds * framesPerSecond); i++) {
      int index = i;
      images.add(() -> renderer.apply(index));
      times.add(end);
      end = end.plus(Duration.ofSeconds(1).dividedBy(framesPerSecond));
    }
    return this;
  }

  /** Appends the images of {@code segment}, {@code frameInterval} apart. */
  public FrameSequence append(List<BufferedImage> segment, Duration frameInterval) {
    for (BufferedImage image : segment) {
      images.add(() -> image);
      times.add(end);
      end = end.plus(frameInterval);
    }
    return this;
  }

  /** Appends the frames of {@code next}. */
  public FrameSequence append(FrameSequence next) {
    images.addAll(next.images);
    next.times.forEach(time -> times.add(end.plus(time)));
    end = end.plus(next.end);
    return this;
  }

  /** Returns this sequence resampled to {@code framesPerSecond}, without interpolation. */
  public FrameSequence resample(int framesPerSecond) {
    double seconds = end.toNanos() / 1e9;
    int frameCount = (int) Math.round(seconds * framesPerSecond);
    return new FrameSequence()
        .append(seconds, framesPerSecond, index -> getImage(index * length() / frameCount));
  }

  /**
   * Returns {@code seconds} of every {@code stride}th frame, played forwards and backwards at
   * {@code framesPerSecond}. A frame that recurs is rendered once.
   */
  public FrameSequence loop(double seconds, int framesPerSecond, int stride) {
    boolean repeats = (Math.round(seconds * framesPerSecond) - 1) * stride >= length();
    Map<Integer, BufferedImage> rendered = new ConcurrentHashMap<>();
    return new FrameSequence()
        .append(
            seconds,
            framesPerSecond,
            step -> {
              int phase = step * stride % (2 * length());
              int index = Math.min(phase, 2 * length() - 1 - phase);
              return repeats ? rendered.computeIfAbsent(index, this::getImage) : getImage(index);
            });
  }

  /** Returns a copy that applies {@code filter} to a frame each time that it is requested. */
  public FrameSequence map(UnaryOperator<BufferedImage> filter) {
    FrameSequence mapped = new FrameSequence().append(this);
    mapped.images.replaceAll(source -> () -> filter.apply(source.get()));
    return mapped;
  }

  /** Returns the number of frames so far. */
  public int length() {
    return images.size();
  }

  /** Returns the duration, including that of the last frame. */
  public Duration duration() {
    return end;
  }

  /** Returns the image at {@code index}. */
  public BufferedImage getImage(int index) {
    return images.get(index).get();
  }

  /** Returns the image at {@code index}, with its timestamp. */
  public ImageFrame getFrame(int index) {
    return ImageFrame.of(getImage(index)).at(times.get(index));
  }
}
