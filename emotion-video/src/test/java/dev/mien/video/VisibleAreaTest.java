package dev.mien.video;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.ImageFrame;
import dev.mien.video.Fixtures.FrameSummary;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A frame has only the pixels that a player shows. */
class VisibleAreaTest {
  @Test
  void appliesMatroskaPixelCrop() throws IOException {
    assertCropped(Fixtures.getPath("cropped.mkv"), 0);
  }

  @ParameterizedTest
  @CsvSource({"h264.mp4, 0", "turned-by-container.mp4, -90"})
  void appliesCleanApertureBeforeRotation(String name, int degrees, @TempDir Path directory)
      throws IOException {
    byte[] file = addCleanAperture(Fixtures.readBytes(name));

    assertCropped(Files.write(directory.resolve("cropped.mov"), file), degrees);
  }

  @ParameterizedTest
  @ValueSource(strings = {"transparent.mov", "transparent-vp8.webm", "transparent-vp9.webm"})
  void compositesTransparentVideoOverBlack(String name) throws IOException {
    try (Video video = Video.open(Fixtures.getPath(name))) {
      for (ImageFrame frame : video) {
        // Lossy alpha is not exact, so each channel may be up to 3.
        assertThat(Arrays.stream(Fixtures.readPixels(crop(frame, 0, 0, 16, 32))))
            .allMatch(rgb -> (rgb & 0xfcfcfc) == 0);
        assertThat(Arrays.stream(Fixtures.readPixels(crop(frame, 16, 0, 16, 32))))
            .anyMatch(rgb -> rgb > 0xc00000);
      }
      assertThat(video.frameNumber()).isEqualTo(9);
    }
  }

  private static void assertCropped(Path file, int degrees) throws IOException {
    List<Integer> expected = new ArrayList<>();
    try (Video uncropped = Video.open(Fixtures.getPath("h264.mp4"))) {
      for (ImageFrame frame : uncropped) {
        expected.add(
            Arrays.hashCode(Fixtures.readPixels(crop(frame, 7, 4, 30, 26).rotated(degrees))));
      }
    }

    assertThat(Fixtures.readFrames(file)).extracting(FrameSummary::pixelHash).isEqualTo(expected);
  }

  private static ImageFrame crop(ImageFrame frame, int left, int top, int width, int height) {
    var image = new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, frame.width(), frame.height(), Fixtures.readPixels(frame), 0, frame.width());
    return ImageFrame.of(image.getSubimage(left, top, width, height));
  }

  /** Inserts a {@code clap} box for 30x26 pixels at (7, 4) into a 48x32 MP4 that ends with moov. */
  private static byte[] addCleanAperture(byte[] file) {
    String text = new String(file, ISO_8859_1);
    int boxBytes = 40;
    int offset = text.lastIndexOf("avcC") - Integer.BYTES;
    ByteBuffer result = ByteBuffer.allocate(file.length + boxBytes).put(file, 0, offset);
    result.putInt(boxBytes).put("clap".getBytes(ISO_8859_1));
    // The width, the height and the offset of the center, as fractions.
    for (int numerator : new int[] {30, 26, -2, 1}) {
      result.putInt(numerator).putInt(1);
    }
    result.put(file, offset, file.length - offset);
    for (String ancestor : List.of("moov", "trak", "mdia", "minf", "stbl", "stsd", "avc1")) {
      int sizeOffset = text.lastIndexOf(ancestor, offset) - Integer.BYTES;
      result.putInt(sizeOffset, result.getInt(sizeOffset) + boxBytes);
    }
    return result.array();
  }
}
