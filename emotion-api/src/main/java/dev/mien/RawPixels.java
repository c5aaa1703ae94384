package dev.mien;

import static java.util.Objects.requireNonNull;

import dev.mien.spi.Pixels;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.IntFunction;

/** {@link Pixels} views of byte buffers. */
final class RawPixels {
  private RawPixels() {}

  static Pixels of(ByteBuffer buffer, int width, int height, int stride, PixelFormat format) {
    ByteBuffer bytes = requireNonNull(buffer, "buffer").slice();
    checkLayout(bytes.remaining(), width, height, stride, requireNonNull(format, "format"));
    int pixelStride = format.bytesPerPixel();
    return switch (format) {
      case RGB, RGBA -> new Interleaved(bytes, width, height, stride, pixelStride, 0, 1, 2);
      case BGR, BGRA -> new Interleaved(bytes, width, height, stride, pixelStride, 2, 1, 0);
      case GRAY -> new Interleaved(bytes, width, height, stride, pixelStride, 0, 0, 0);
      case NV21, NV12, I420, YUYV -> {
        bytes.limit((int) computeFrameBytes(width, height, stride, format));
        yield new Yuv(bytes, width, height, stride, pixelStride, Chroma.of(format, height, stride));
      }
    };
  }

  private static void checkLayout(
      int length, int width, int height, int stride, PixelFormat format) {
    String layout = width + "x" + height + " " + format;
    if (width <= 0 || height <= 0) {
      throw new IllegalArgumentException("width and height must be positive, but were " + layout);
    }
    long rowBytes = computeRowBytes(width, format);
    if (stride < rowBytes) {
      throw new IllegalArgumentException(
          "stride must be at least " + rowBytes + " bytes for " + layout + ", but was " + stride);
    }
    long requiredBytes = computeFrameBytes(width, height, stride, format);
    if (length < requiredBytes) {
      throw new IllegalArgumentException(
          "Expected at least "
              + requiredBytes
              + " bytes for "
              + layout
              + " with stride "
              + stride
              + ", but the buffer has "
              + length
              + " remaining");
    }
  }

  private static long computeRowBytes(int width, PixelFormat format) {
    return switch (format) {
      case NV21, NV12, YUYV -> 2 * halveRoundingUp(width) * format.bytesPerPixel();
      default -> (long) width * format.bytesPerPixel();
    };
  }

  /** Returns the size of a frame in bytes. Its last row needs no padding. */
  private static long computeFrameBytes(int width, int height, int stride, PixelFormat format) {
    long lumaBytes = (long) height * stride;
    return switch (format) {
      case NV21, NV12 ->
          lumaBytes + (halveRoundingUp(height) - 1) * stride + computeRowBytes(width, format);
      case I420 ->
          lumaBytes
              + (2 * halveRoundingUp(height) - 1) * halveRoundingUp(stride)
              + halveRoundingUp(width);
      default -> lumaBytes - stride + computeRowBytes(width, format);
    };
  }

  private static long halveRoundingUp(int size) {
    return (size + 1L) / 2;
  }

  /** Pixels {@code pixelStride} bytes apart, each channel at its own offset. */
  record Interleaved(
      ByteBuffer bytes,
      int width,
      int height,
      int stride,
      int pixelStride,
      int red,
      int green,
      int blue)
      implements Pixels {
    @Override
    public void read(int[] xs, int[] ys, int count, int[] rgb) {
      int first = Math.min(red, Math.min(green, blue));
      // One read of four bytes for each pixel, and then a loop that the compiler can vectorize.
      int lastWord = bytes.limit() - Integer.BYTES;
      for (int i = 0; i < count; i++) {
        int index = first + ys[i] * stride + xs[i] * pixelStride;
        rgb[i] = index <= lastWord ? bytes.getInt(index) : readPartialWord(index);
      }
      int redShift = computeBitShift(red - first);
      int greenShift = computeBitShift(green - first);
      int blueShift = computeBitShift(blue - first);
      for (int i = 0; i < count; i++) {
        int word = rgb[i];
        rgb[i] =
            (word >> redShift & 0xff) << 16
                | (word >> greenShift & 0xff) << 8
                | (word >> blueShift & 0xff);
      }
    }

    private int readPartialWord(int index) {
      int word = 0;
      for (int offset = 0; index + offset < bytes.limit(); offset++) {
        word |= (bytes.get(index + offset) & 0xff) << computeBitShift(offset);
      }
      return word;
    }

    private int computeBitShift(int offset) {
      return Byte.SIZE
          * (bytes.order() == ByteOrder.BIG_ENDIAN ? Integer.BYTES - 1 - offset : offset);
    }

    @Override
    public Pixels copy(IntFunction<ByteBuffer> allocator) {
      int first = Math.min(red, Math.min(green, blue));
      int last = Math.max(red, Math.max(green, blue));
      int rowBytes = (width - 1) * pixelStride + last - first + 1;
      ByteBuffer copy = allocator.apply(height * rowBytes).slice();
      for (int row = 0; row < height; row++) {
        copy.put(row * rowBytes, bytes, first + row * stride, rowBytes);
      }
      return new Interleaved(
          copy, width, height, rowBytes, pixelStride, red - first, green - first, blue - first);
    }
  }

  /**
   * The layout of the subsampled chroma of a YUV frame.
   *
   * @param u the offset of the first U sample, as {@code v} is of the first V sample
   * @param rowShift 1 for vertical subsampling by two, or else 0
   */
  private record Chroma(int u, int v, int stride, int pixelStride, int rowShift) {
    static Chroma of(PixelFormat format, int height, int stride) {
      int lumaBytes = height * stride;
      int chromaStride = (int) halveRoundingUp(stride);
      return switch (format) {
        case NV21 -> new Chroma(lumaBytes + 1, lumaBytes, stride, 2, 1);
        case NV12 -> new Chroma(lumaBytes, lumaBytes + 1, stride, 2, 1);
        case I420 ->
            new Chroma(
                lumaBytes,
                lumaBytes + (int) halveRoundingUp(height) * chromaStride,
                chromaStride,
                1,
                1);
        case YUYV -> new Chroma(1, 3, stride, 4, 0);
        default -> throw new AssertionError(format);
      };
    }
  }

  /**
   * Luma samples {@code pixelStride} bytes apart, with one chroma sample for each pair of pixels.
   */
  private record Yuv(
      ByteBuffer bytes, int width, int height, int stride, int pixelStride, Chroma chroma)
      implements Pixels {
    @Override
    public void read(int[] xs, int[] ys, int count, int[] rgb) {
      for (int i = 0; i < count; i++) {
        int luma = 298 * ((bytes.get(ys[i] * stride + xs[i] * pixelStride) & 0xff) - 16) + 128;
        int chromaOffset =
            (ys[i] >> chroma.rowShift) * chroma.stride + (xs[i] >> 1) * chroma.pixelStride;
        int u = (bytes.get(chroma.u + chromaOffset) & 0xff) - 128;
        int v = (bytes.get(chroma.v + chromaOffset) & 0xff) - 128;
        rgb[i] =
            toChannel(luma + 409 * v) << 16
                | toChannel(luma - 100 * u - 208 * v) << 8
                | toChannel(luma + 516 * u);
      }
    }

    @Override
    public Pixels copy(IntFunction<ByteBuffer> allocator) {
      int length = bytes.limit();
      ByteBuffer copy = allocator.apply(length).slice().limit(length).put(0, bytes, 0, length);
      return new Yuv(copy, width, height, stride, pixelStride, chroma);
    }

    private static int toChannel(int fixedPointValue) {
      return Math.max(0, Math.min(255, fixedPointValue >> 8));
    }
  }
}
