package dev.mien;

import static java.util.Objects.requireNonNull;

import dev.mien.spi.Pixels;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * An input image: a photo, or one frame of a stream.
 *
 * <p>{@link #of} and {@link #wrap} copy nothing. They borrow the caller's pixels, which must stay
 * unchanged until the recognizer's call returns and are free for reuse after it. A frame is
 * otherwise immutable, and may be shared between threads.
 */
public final class ImageFrame {
  // The limit of MemorySegment.asByteBuffer.
  private static final int MAX_BUFFER_BYTES = Integer.MAX_VALUE - 8;

  private final Pixels pixels;
  private final @Nullable Duration time;

  private ImageFrame(Pixels pixels, @Nullable Duration time) {
    this.pixels = pixels;
    this.time = time;
  }

  /** Borrows an image of any type, sub-images included. Transparent pixels read as black. */
  public static ImageFrame of(BufferedImage image) {
    return new ImageFrame(AwtPixels.of(requireNonNull(image, "image")), null);
  }

  /**
   * Borrows raw pixels that start at the buffer's position. The buffer may be direct or read-only,
   * and its position and limit are not changed.
   *
   * @param stride the bytes from the start of one row to the start of the next
   * @throws IllegalArgumentException if a size is not positive, or the stride or buffer too short
   */
  public static ImageFrame wrap(
      ByteBuffer buffer, int width, int height, int stride, PixelFormat format) {
    return new ImageFrame(RawPixels.of(buffer, width, height, stride, format), null);
  }

  /**
   * Borrows raw pixels that start at the beginning of {@code segment}, such as a native camera
   * library's buffer. Its arena must stay open until the recognizer's call returns. A segment over
   * an array of another type than {@code byte[]} is copied.
   *
   * @param stride the bytes from the start of one row to the start of the next. It is boxed so that
   *     a generic argument, such as OpenCV's {@code mat.createBuffer()}, selects the other overload
   *     without ambiguity.
   * @throws IllegalArgumentException if a size is not positive, or the stride or segment too short
   */
  public static ImageFrame wrap(
      MemorySegment segment, int width, int height, Integer stride, PixelFormat format) {
    long length = Math.min(requireNonNull(segment, "segment").byteSize(), MAX_BUFFER_BYTES);
    return wrap(toByteBuffer(segment.asSlice(0, length)), width, height, stride, format);
  }

  private static ByteBuffer toByteBuffer(MemorySegment segment) {
    try {
      return segment.asByteBuffer();
    } catch (UnsupportedOperationException _) {
      return ByteBuffer.wrap(segment.toArray(ValueLayout.JAVA_BYTE));
    }
  }

  /**
   * Reads and decodes an image file immediately, and applies its EXIF orientation.
   *
   * @throws IOException if the file cannot be read or is not a complete image; the message names
   *     the file and the cause
   */
  public static ImageFrame read(Path file) throws IOException {
    return Engines.getInstalled().read(requireNonNull(file, "file"));
  }

  /**
   * Decodes the bytes of an image file immediately, as {@link #read} does.
   *
   * @throws MienException if they are not a complete image
   */
  public static ImageFrame decode(byte[] encoded) {
    return Engines.getInstalled().decode(requireNonNull(encoded, "encoded"));
  }

  /**
   * Returns this frame with a timestamp. A recording needs one on every frame; a frame without one
   * is live, and is timed by the recognizer's clock.
   *
   * @throws IllegalArgumentException if the time is negative
   */
  public ImageFrame at(Duration time) {
    if (time.isNegative()) {
      throw new IllegalArgumentException("time must be zero or more, but was " + time);
    }
    return new ImageFrame(pixels, time);
  }

  /**
   * Returns this frame rotated clockwise, without copying it. Results are in the rotated frame's
   * coordinates.
   *
   * @throws IllegalArgumentException unless the degrees are a multiple of 90
   */
  public ImageFrame rotated(int degrees) {
    if (degrees % 90 != 0) {
      throw new IllegalArgumentException("degrees must be a multiple of 90, but was " + degrees);
    }
    Pixels rotated = pixels;
    for (int quarterTurns = Math.floorMod(degrees / 90, 4); quarterTurns > 0; quarterTurns--) {
      rotated = new RotatedPixels(rotated);
    }
    return new ImageFrame(rotated, time);
  }

  /**
   * Returns this frame with a copy of its pixels, so that it can outlive those it borrowed: {@code
   * frame.copy(ByteBuffer::allocate)}.
   *
   * @param allocator called once with a number of bytes; it returns a new or reused buffer with at
   *     least that many remaining, whose position and limit are not changed
   */
  public ImageFrame copy(IntFunction<ByteBuffer> allocator) {
    return new ImageFrame(pixels.copy(requireNonNull(allocator, "allocator")), time);
  }

  /** Returns the width of the upright frame. */
  public int width() {
    return pixels.width();
  }

  /** Returns the height of the upright frame. */
  public int height() {
    return pixels.height();
  }

  /** Returns the time given to {@link #at}; empty for a live frame. */
  public Optional<Duration> time() {
    return Optional.ofNullable(time);
  }

  /** Returns a view of the upright image, for face finders and for drawing. */
  public Pixels pixels() {
    return pixels;
  }

  @Override
  public String toString() {
    return "ImageFrame " + width() + "x" + height() + (time == null ? "" : " at " + time);
  }
}
