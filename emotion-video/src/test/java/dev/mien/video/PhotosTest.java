package dev.mien.video;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.mien.ImageFrame;
import dev.mien.video.Fixtures.FrameSummary;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhotosTest {
  static final List<String> PHOTOS =
      List.of(
          "plain.heic",
          "tiled-turned.heic",
          "plain.avif",
          "turned.avif",
          "mirrored.avif",
          "cropped.avif",
          "tiled-turned.avif");

  @TempDir Path directory;

  @ParameterizedTest
  @FieldSource("PHOTOS")
  void decodesUprightImage(String name) throws IOException {
    assertShowsPortrait(Photos.read(Fixtures.getPath(name)), x -> 255);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "transparent.heic",
        "transparent-cropped.avif",
        "transparent-premultiplied.avif",
        "transparent-sequence.avif",
        "transparent-tiled.avif"
      })
  void compositesTransparentPhotoOverBlack(String name) throws IOException {
    assertShowsPortrait(
        Photos.read(Fixtures.getPath(name)), x -> Math.clamp(8L * (x - 50), 0, 255));
    assertThat(MediaKind.of(Fixtures.getPath(name))).isEqualTo(MediaKind.PHOTO);
  }

  @ParameterizedTest
  @ValueSource(strings = {"avis", "msf1"})
  void readsSequenceWithPrimaryImage(String brand) throws IOException {
    Path file = writeWithBrand("sequence.avif", brand);

    assertThat(MediaKind.of(file)).isEqualTo(MediaKind.VIDEO);
    assertThat(Fixtures.readFrames(file))
        .extracting(FrameSummary::number)
        .containsExactly(0L, 1L, 2L);
    assertShowsPortrait(Photos.read(file), x -> 255);
  }

  @ParameterizedTest
  @ValueSource(strings = {"msf1", "hevc"})
  void readsSequenceWithoutPrimaryImage(String brand) throws IOException {
    Path file = writeWithBrand("hevc.mp4", brand);
    List<FrameSummary> expected = Fixtures.readFrames(Fixtures.getPath("hevc.mp4"));

    assertThat(MediaKind.of(file)).isEqualTo(MediaKind.VIDEO);
    assertThat(Fixtures.readFrames(file)).isEqualTo(expected);
    assertThat(Arrays.hashCode(Fixtures.readPixels(Photos.read(file))))
        .isEqualTo(expected.getFirst().pixelHash());
  }

  @ParameterizedTest
  @ValueSource(strings = {"heim", "mif1", "mif2", "msf1"})
  void readsStillImageOfAnyHeifBrand(String brand) throws IOException {
    Path file = writeWithBrand("plain.heic", brand);

    assertThat(MediaKind.of(file)).isEqualTo(MediaKind.PHOTO);
    assertShowsPortrait(Photos.read(file), x -> 255);
  }

  @ParameterizedTest
  @FieldSource("PHOTOS")
  void rejectsTruncatedPhoto(String name) throws IOException {
    byte[] intact = Fixtures.readBytes(name);
    for (int length : new int[] {30, 200, intact.length / 2, intact.length * 3 / 4}) {
      Path file = Files.write(directory.resolve(name), Arrays.copyOf(intact, length));
      assertThatIOException()
          .as("cut at %d", length)
          .isThrownBy(() -> Photos.read(file))
          .withMessageStartingWith(file + ": ")
          .withMessageContaining("cut off");
    }
  }

  @Test
  void classifiesByContentWithoutExtension() throws IOException {
    Path photo =
        Files.write(directory.resolve("upload-1"), Fixtures.readBytes("tiled-turned.heic"));
    Path video = Files.write(directory.resolve("upload-2"), Fixtures.readBytes("hevc.mp4"));

    assertThat(MediaKind.of(photo)).isEqualTo(MediaKind.PHOTO);
    assertThat(MediaKind.of(video)).isEqualTo(MediaKind.VIDEO);
    assertThat(Photos.read(photo).width()).isEqualTo(152);
    assertThatIOException()
        .isThrownBy(() -> Video.open(photo))
        .withMessageContaining("Photos.read");
  }

  /** Copies a fixture with another major brand, and with the track handler of a HEIF sequence. */
  private Path writeWithBrand(String name, String brand) throws IOException {
    String text = new String(Fixtures.readBytes(name), ISO_8859_1).replace("\0vide\0", "\0pict\0");
    String branded = text.substring(0, 8) + brand + text.substring(12);
    return Files.writeString(directory.resolve("image.heic"), branded, ISO_8859_1);
  }

  private static void assertShowsPortrait(ImageFrame photo, IntUnaryOperator alphaOfColumn)
      throws IOException {
    Path portrait = Path.of(System.getProperty("mien.root"), "portraits/astronaut.png");
    BufferedImage expectedImage = ImageIO.read(portrait.toFile()).getSubimage(150, 50, 152, 140);

    assertThat(photo).hasToString("ImageFrame 152x140");
    int[] expected = Fixtures.readPixels(ImageFrame.of(expectedImage));
    int[] actual = Fixtures.readPixels(photo);
    double error = 0;
    for (int i = 0; i < expected.length; i++) {
      double opacity = alphaOfColumn.applyAsInt(i % photo.width()) / 255.0;
      for (int shift = 0; shift < 24; shift += 8) {
        error += Math.abs(opacity * (expected[i] >> shift & 0xff) - (actual[i] >> shift & 0xff));
      }
    }
    assertThat(error / expected.length / 3).as("mean error of a channel").isLessThan(5);
  }
}
