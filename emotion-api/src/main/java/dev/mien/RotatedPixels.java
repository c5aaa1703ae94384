package dev.mien;

import dev.mien.spi.Pixels;
import java.nio.ByteBuffer;
import java.util.function.IntFunction;

/** A view of {@code source} rotated clockwise by 90 degrees. */
record RotatedPixels(Pixels source) implements Pixels {
  @Override
  public int width() {
    return source.height();
  }

  @Override
  public int height() {
    return source.width();
  }

  @Override
  public void read(int[] xs, int[] ys, int count, int[] rgb) {
    mirrorColumns(xs, count);
    source.read(/* xs= */ ys, /* ys= */ xs, count, rgb);
    mirrorColumns(xs, count);
  }

  @Override
  public Pixels copy(IntFunction<ByteBuffer> allocator) {
    return new RotatedPixels(source.copy(allocator));
  }

  private void mirrorColumns(int[] xs, int count) {
    int last = width() - 1;
    for (int i = 0; i < count; i++) {
      xs[i] = last - xs[i];
    }
  }
}
