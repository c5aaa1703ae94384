package dev.mien.video.internal;

import dev.mien.ImageFrame;
import dev.mien.video.MediaKind;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes frames as H.264 without audio, in an MP4, QuickTime or Matroska file according to the
 * extension. The file is complete only after {@link #close}, so write through {@link
 * dev.mien.internal.AtomicFile}. Not thread-safe.
 */
public final class VideoWriter implements Closeable {
  private static final Map<String, String> FORMATS_BY_EXTENSION =
      Map.of("mp4", "mp4", "m4v", "mp4", "mov", "mov", "mkv", "matroska");

  private final Path file;
  private final String format;
  private final double frameRate;
  private final int rotationDegrees;
  private @Nullable Encoder encoder;
  private long frameCount;
  private boolean closed;

  private VideoWriter(Path file, String format, double frameRate, int rotationDegrees) {
    this.file = file;
    this.format = format;
    this.frameRate = frameRate;
    this.rotationDegrees = rotationDegrees;
  }

  /** Returns whether a file's extension is one that can be written. */
  public static boolean canWrite(Path file) {
    return FORMATS_BY_EXTENSION.containsKey(MediaKind.extension(file));
  }

  /** Creates a writer. {@code frameRate} gives the times of frames that have none. */
  public static VideoWriter create(Path file, double frameRate) throws IOException {
    return create(file, frameRate, 0);
  }

  /** Creates a writer whose display matrix rotates the video clockwise, as phones record it. */
  public static VideoWriter create(Path file, double frameRate, int rotationDegrees)
      throws IOException {
    if (!(frameRate > 0)) {
      throw new IllegalArgumentException("frameRate must be positive, but was " + frameRate);
    }
    String format = FORMATS_BY_EXTENSION.get(MediaKind.extension(file));
    if (format == null) {
      throw Ffmpeg.createException(
          file.toString(), "the file name must end in .mp4, .m4v, .mov or .mkv");
    }
    Ffmpeg.load(file.toString());
    return new VideoWriter(file, format, frameRate, rotationDegrees);
  }

  /** Adds a frame at its time. The first sets the size, rounded to even, and others are scaled. */
  public void write(ImageFrame frame) throws IOException {
    if (closed) {
      throw new IllegalStateException("The video is closed");
    }
    if (encoder == null) {
      encoder = new Encoder(file, format);
      try {
        encoder.start(frame.width(), frame.height(), frameRate, rotationDegrees);
      } catch (IOException | RuntimeException e) {
        closed = true;
        encoder.close();
        throw e;
      }
    }
    Duration defaultTime = Duration.ofNanos(Math.round(frameCount++ * 1e9 / frameRate));
    encoder.write(frame.pixels(), frame.time().orElse(defaultTime));
  }

  /** Finishes the file. If no frame was written, no file is created. */
  @Override
  public void close() throws IOException {
    boolean wasOpen = !closed;
    closed = true;
    if (wasOpen && encoder != null) {
      try (Encoder openEncoder = encoder) {
        openEncoder.finish();
      }
    }
  }
}
