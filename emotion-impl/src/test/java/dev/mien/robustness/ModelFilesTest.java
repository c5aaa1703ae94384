package dev.mien.robustness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mien.EmotionRecognizer;
import dev.mien.MienException;
import dev.mien.Wrapper;
import dev.mien.impl.model.Classifier;
import dev.mien.impl.model.FeatureSpace;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.io.ModelFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** An invalid model file is rejected with the cause. The model reader is pure Java. */
class ModelFilesTest {
  private static final String MANIFEST = "model.properties";
  private static final String NETWORK = "appearance.onnx";
  private static final String STATIC = "classifiers/static.bin";

  @TempDir Path directory;

  @Test
  void rejectsFileThatIsNotAModel() throws IOException {
    assertRejected(new byte[0], "empty");
    assertRejected(TestImages.readBytes("plain.png"), "Not a Mien model");
    assertRejected(zip(Map.of("notes.txt", new byte[9])), "Not a Mien model");
    for (Path path : List.of(directory, directory.resolve("absent.mien"))) {
      assertThatThrownBy(() -> EmotionRecognizer.builder().model(path).build())
          .isInstanceOf(MienException.class)
          .hasMessageContaining(path.toString());
    }
  }

  @Test
  void rejectsModelTruncatedAtAnyLength() throws IOException {
    byte[] intact = readFixture("format-1/network");
    for (int length = intact.length - 1; length >= 4; length -= 97) {
      assertRejected(Arrays.copyOf(intact, length), "cut off");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "format=1, format=5, needs a newer Mien",
    "format=1, format=3, scoring.photos is missing",
    "finder=mediapipe, finder=mien, network is missing",
    "format=1, format=0, 'format must be in [1, 4], but was 0'",
    "format=1, format=one, format must be an integer",
    "'landmarks,', '', other features",
    "'landmarks,', 'wrinkles,', wrinkles",
    "appearance.length=4, appearance.length=5, other features",
    "wrappers=, 'wrappers=sequential,', sequential.bin is missing",
    "finder=, founder=, finder is missing",
  })
  void rejectsInvalidManifest(String valid, String invalid, String expectedMessage)
      throws IOException {
    assertRejected(
        editEntry(
            MANIFEST, text -> new String(text, UTF_8).replace(valid, invalid).getBytes(UTF_8)),
        expectedMessage);
  }

  @Test
  void rejectsMismatchedEntries() throws IOException {
    byte[] foreign = unzip(readFixture("format-1/geometry")).get(STATIC);

    assertRejected(editEntry(STATIC, part -> foreign), "other features");
    assertRejected(editEntry(STATIC, part -> ByteEdits.join(part, new byte[4])), "longer than");
    assertRejected(editEntry(NETWORK, part -> ByteEdits.toAscii("no network")), "another network");
  }

  @Test
  void rejectsModelOverCompressedOrUncompressedLimit() throws IOException {
    Path file = Files.write(directory.resolve("huge.mien"), readFixture("format-1/geometry"));
    try (var padded = new RandomAccessFile(file.toFile(), "rw")) {
      padded.setLength(129 << 20);
    }
    assertThatThrownBy(() -> EmotionRecognizer.builder().model(file).build())
        .hasMessageContainingAll("huge.mien", "too large", "128 MB");

    byte[] small = editEntry(NETWORK, part -> new byte[129 << 20]);
    assertThatThrownBy(() -> ModelFile.decode(small)).hasMessageContaining("too large");
  }

  @ParameterizedTest
  @FieldSource("dev.mien.robustness.OldFilesTest#MODELS")
  void randomCorruptionIsRejectedOrHarmless(String name) throws IOException {
    byte[] intact = readFixture(name);
    double[] expected = OldFilesTest.predictFixedInput(ModelFile.decode(intact));
    Random random = new Random(1);
    for (int trial = 0; trial < 500; trial++) {
      try {
        Model model = ModelFile.decode(ByteEdits.corrupt(intact, random));
        assertThat(OldFilesTest.predictFixedInput(model)).isEqualTo(expected);
      } catch (MienException e) {
        assertThat(e.getMessage()).matches("(?s)(The model|Not a Mien model).*");
      }
    }
  }

  /** Repacking a corrupt entry gives it a valid checksum, so the corruption reaches its parser. */
  @ParameterizedTest
  @FieldSource("dev.mien.robustness.OldFilesTest#MODELS")
  void randomCorruptionInsideEntryIsRejectedOrGivesValidScores(String name) throws IOException {
    Map<String, byte[]> intact = unzip(readFixture(name));
    List<String> names = new ArrayList<>(intact.keySet());
    Random random = new Random(2);
    int acceptedCount = 0;
    for (int trial = 0; trial < 700; trial++) {
      Map<String, byte[]> parts = new LinkedHashMap<>(intact);
      parts.compute(
          names.get(random.nextInt(names.size())),
          (part, bytes) -> ByteEdits.corrupt(bytes, random));
      try {
        Model model = ModelFile.decode(zip(parts));
        assertThat(Arrays.stream(OldFilesTest.predictFixedInput(model)))
            .isNotEmpty()
            .allMatch(score -> score >= 0 && score <= 1);
        acceptedCount++;
      } catch (MienException e) {
        assertThat(e.getMessage()).startsWith("The model");
      }
    }
    assertThat(acceptedCount).as("both outcomes were checked").isStrictlyBetween(0, 700);
  }

  @Test
  void writesNoModelThatCannotBeRead() throws IOException {
    Path file = Files.write(directory.resolve("kept.mien"), readFixture("format-1/geometry"));
    Model good = ModelFile.read(file);
    FeatureSpace space = good.features();
    double[] broken = space.averageNeutral().clone();
    broken[0] = Double.NaN;
    Map<Wrapper, Classifier> classifiers = good.classifiers();
    Model bad =
        new Model(
            good.finder(),
            new FeatureSpace(space.recipe(), space.projection(), broken),
            classifiers,
            good.defaultWrapper(),
            good.scoring(),
            good.provenance());

    assertThatThrownBy(() -> ModelFile.write(bad, file)).hasMessageContaining("not finite");
    assertThat(file).hasBinaryContent(readFixture("format-1/geometry"));
  }

  private void assertRejected(byte[] model, String expectedMessage) throws IOException {
    Path file = Files.write(directory.resolve("wrong.mien"), model);
    assertThatThrownBy(() -> EmotionRecognizer.builder().model(file).build())
        .isInstanceOf(MienException.class)
        .hasMessageContaining(expectedMessage);
    assertThatThrownBy(
            () -> EmotionRecognizer.builder().model(new ByteArrayInputStream(model)).build())
        .isInstanceOf(MienException.class)
        .hasMessageContaining(expectedMessage);
  }

  private static byte[] readFixture(String name) throws IOException {
    return Files.readAllBytes(OldFilesTest.getModelPath(name));
  }

  private static byte[] editEntry(String part, UnaryOperator<byte[]> edit) throws IOException {
    Map<String, byte[]> parts = unzip(readFixture("format-1/network"));
    parts.put(part, edit.apply(parts.get(part)));
    return zip(parts);
  }

  static Map<String, byte[]> unzip(byte[] archive) throws IOException {
    Map<String, byte[]> parts = new LinkedHashMap<>();
    try (var zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        parts.put(entry.getName(), zip.readAllBytes());
      }
    }
    return parts;
  }

  static byte[] zip(Map<String, byte[]> parts) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      zip.setLevel(Deflater.BEST_SPEED);
      for (Map.Entry<String, byte[]> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue());
      }
    }
    return bytes.toByteArray();
  }
}
