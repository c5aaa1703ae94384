package dev.mien.stream;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.mien.ImageFrame;
import dev.mien.PixelFormat;
import java.awt.image.BufferedImage;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FrameCopyTest {
  private final Random random = new Random(1);

  @ParameterizedTest
  @EnumSource(PixelFormat.class)
  void copyIsIndependentOfRawBuffer(PixelFormat format) {
    byte[] bytes = new byte[400];
    random.nextBytes(bytes);
    var frame = ImageFrame.wrap(ByteBuffer.wrap(bytes).position(3), 7, 5, 31, format);
    assertCopyIsIndependent(frame.rotated(90).at(ofSeconds(1)), () -> Arrays.fill(bytes, (byte) 0));
  }

  @ParameterizedTest
  @ValueSource(
      ints = {
        BufferedImage.TYPE_3BYTE_BGR,
        BufferedImage.TYPE_4BYTE_ABGR,
        BufferedImage.TYPE_BYTE_GRAY,
        BufferedImage.TYPE_INT_RGB,
        BufferedImage.TYPE_USHORT_GRAY,
        BufferedImage.TYPE_BYTE_INDEXED
      })
  void copyIsIndependentOfSubImage(int type) {
    var image = new BufferedImage(10, 10, type);
    image.setRGB(0, 0, 10, 10, random.ints(100).toArray(), 0, 10);
    assertCopyIsIndependent(
        ImageFrame.of(image.getSubimage(3, 5, 7, 5)),
        () -> image.setRGB(0, 0, 10, 10, new int[100], 0, 10));
  }

  @Test
  void wrapsNativeAndHeapMemorySegments() {
    int[] argb = random.ints(6).toArray();
    int[] expected = Arrays.stream(argb).map(pixel -> pixel & 0xffffff).toArray();
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment offHeap = arena.allocateFrom(ValueLayout.JAVA_INT, argb);
      MemorySegment bytes = MemorySegment.ofArray(offHeap.toArray(ValueLayout.JAVA_BYTE));
      for (var segment : List.of(offHeap, bytes.asReadOnly(), MemorySegment.ofArray(argb))) {
        assertThat(readRgb(ImageFrame.wrap(segment, 3, 2, 12, PixelFormat.BGRA)))
            .isEqualTo(expected);
      }
      assertThatIllegalArgumentException()
          .isThrownBy(() -> ImageFrame.wrap(offHeap, 3, 3, 12, PixelFormat.BGRA))
          .withMessageContaining("at least 36 bytes");
      assertCopyIsIndependent(
          ImageFrame.wrap(offHeap, 3, 2, 12, PixelFormat.BGRA), () -> offHeap.fill((byte) 0));
    }
  }

  @Test
  void latestFrameBufferGrowsWithTheFrame() {
    var buffer = new LatestFrameBuffer();
    for (int side : new int[] {2, 9, 4}) {
      byte[] bytes = new byte[side * side];
      random.nextBytes(bytes);
      var frame = ImageFrame.wrap(ByteBuffer.wrap(bytes), side, side, side, PixelFormat.GRAY);
      buffer.put(frame);
      var copy = buffer.take().orElseThrow();
      assertThat(readRgb(copy.frame())).isEqualTo(readRgb(frame));
      buffer.recycle(copy);
    }
  }

  private static void assertCopyIsIndependent(ImageFrame frame, Runnable erase) {
    int[] expected = readRgb(frame);
    ImageFrame copy = frame.copy(size -> ByteBuffer.allocate(size + 5).position(5));
    erase.run();

    assertThat(readRgb(frame)).isNotEqualTo(expected);
    assertThat(readRgb(copy)).isEqualTo(expected);
    assertThat(copy.time()).isEqualTo(frame.time());
  }

  private static int[] readRgb(ImageFrame frame) {
    int[] rgb = new int[frame.width() * frame.height()];
    int[] xs = IntStream.range(0, rgb.length).map(i -> i % frame.width()).toArray();
    int[] ys = IntStream.range(0, rgb.length).map(i -> i / frame.width()).toArray();
    frame.pixels().read(xs, ys, rgb.length, rgb);
    return rgb;
  }
}
