package dev.mien.robustness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mien.ImageFrame;
import dev.mien.MienException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An invalid image file causes an error that names the file and the cause. */
class BadImagesTest {
  private static final long OVERSIZED_FILE_BYTES = 300L << 20;

  @TempDir Path directory;

  @ParameterizedTest
  @MethodSource("dev.mien.robustness.ImageSamples#createInvalid")
  void reportsFileAndCause(ImageSamples.Invalid sample) throws IOException {
    Path file = Files.write(directory.resolve(sample.name()), sample.bytes());

    assertThatIOException()
        .isThrownBy(() -> ImageFrame.read(file))
        .withMessageStartingWith(file + ": ");
    assertThatThrownBy(() -> ImageFrame.decode(sample.bytes()))
        .isInstanceOf(MienException.class)
        .hasMessageContaining(sample.cause());
  }

  @Test
  void reportsMissingFileAndDirectory() {
    assertThatThrownBy(() -> ImageFrame.read(directory.resolve("absent.png")))
        .isInstanceOf(NoSuchFileException.class)
        .hasMessageContainingAll("absent.png", "no such file");
    assertThatIOException()
        .isThrownBy(() -> ImageFrame.read(directory))
        .withMessage(directory + ": It is a directory");
  }

  /** With no native libraries and files larger than the heap, only headers can have been read. */
  @Test
  void rejectsFromHeaderAlone() throws Exception {
    List<ImageSamples.Invalid> samples =
        new ArrayList<>(ImageSamples.createWithDeclaredSize(10_001, "100 megapixels"));
    samples.add(new ImageSamples.Invalid("disk.img", new byte[1], "Not an image"));
    List<Path> files = writeSamples(samples);
    for (Path file : files) {
      try (var padded = new RandomAccessFile(file.toFile(), "rw")) {
        padded.setLength(OVERSIZED_FILE_BYTES);
      }
    }
    assertRejected(samples, files);
  }

  @Test
  void reportsImageLargerThanHeap() throws Exception {
    List<ImageSamples.Invalid> samples = ImageSamples.createWithDeclaredSize(10_000, "raise -Xmx");
    assertRejected(samples, writeSamples(samples));
  }

  @Test
  void reportsInsufficientFreeHeap() throws Exception {
    Path file = directory.resolve("large.png");
    Files.write(
        file,
        TestImages.encode(new BufferedImage(4500, 4500, BufferedImage.TYPE_BYTE_BINARY), "png"));

    assertThat(new ForkedJvm().withOptions("-Xmx64m").run(ReadEach.class, file))
        .singleElement()
        .asString()
        .contains("large.png", "raise -Xmx");
  }

  @Test
  void survivesRandomDamage() throws Exception {
    assertThat(
            new ForkedJvm()
                .withOptions("-Xmx256m")
                .allowingStandardError()
                .run(DecodeDamaged.class))
        .last()
        .isEqualTo("survived");
  }

  private static void assertRejected(List<ImageSamples.Invalid> samples, List<Path> files)
      throws Exception {
    List<String> lines =
        new ForkedJvm()
            .withOptions("-Xmx256m")
            .withoutNatives()
            .run(ReadEach.class, files.toArray());

    assertThat(lines).hasSameSizeAs(samples);
    for (int i = 0; i < lines.size(); i++) {
      assertThat(lines.get(i)).contains(samples.get(i).name(), samples.get(i).cause());
    }
  }

  private List<Path> writeSamples(List<ImageSamples.Invalid> samples) throws IOException {
    List<Path> files = new ArrayList<>();
    for (ImageSamples.Invalid sample : samples) {
      files.add(Files.write(directory.resolve(sample.name()), sample.bytes()));
    }
    return files;
  }

  static final class ReadEach {
    public static void main(String[] files) {
      for (String file : files) {
        try {
          System.out.println(ImageFrame.read(Path.of(file)));
        } catch (IOException e) {
          System.out.println(e.getMessage());
        }
      }
    }
  }

  static final class DecodeDamaged {
    public static void main(String[] args) {
      Random random = new Random(1);
      for (ImageSamples.Valid sample : ImageSamples.createFormatSamples()) {
        for (int trial = 0; trial < Integer.getInteger("trials", 100); trial++) {
          try {
            assertThat(ImageFrame.decode(ByteEdits.corrupt(sample.bytes(), random)).width())
                .isPositive();
          } catch (MienException e) {
            assertThat(e.getMessage()).matches("(?s)(The|Not) .*").doesNotContain("null");
          }
        }
      }
      System.out.println("survived");
    }
  }
}
