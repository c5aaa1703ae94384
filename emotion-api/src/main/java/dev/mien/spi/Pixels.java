package dev.mien.spi;

import dev.mien.ImageFrame;
import dev.mien.PixelFormat;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** Read access to an upright image, whatever its layout in memory. */
public interface Pixels {
  /** Returns the width in pixels. */
  int width();

  /** Returns the height in pixels. */
  int height();

  /**
   * Reads the pixel at {@code (xs[i], ys[i])} into {@code rgb[i]} as {@code 0xRRGGBB}, for each
   * {@code i} below {@code count}. Every position must lie in the image, and the three arrays must
   * be distinct.
   */
  void read(int[] xs, int[] ys, int count, int[] rgb);

  /**
   * Passes each row to {@code consumer} as {@code 0xRRGGBB} with its index, from the top. The array
   * is reused.
   */
  default void forEachRow(ObjIntConsumer<int[]> consumer) {
    int[] xs = IntStream.range(0, width()).toArray();
    int[] ys = new int[xs.length];
    int[] row = new int[xs.length];
    for (int y = 0; y < height(); y++) {
      Arrays.fill(ys, y);
      read(xs, ys, row.length, row);
      consumer.accept(row, y);
    }
  }

  /** Returns a copy in memory from {@code allocator}, as {@link ImageFrame#copy} describes. */
  default Pixels copy(IntFunction<ByteBuffer> allocator) {
    int stride = Integer.BYTES * width();
    ByteBuffer copy = allocator.apply(Math.multiplyExact(stride, height()));
    IntBuffer rows = copy.slice().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    forEachRow((row, y) -> rows.put(row));
    return ImageFrame.wrap(copy, width(), height(), stride, PixelFormat.BGRA).pixels();
  }
}
