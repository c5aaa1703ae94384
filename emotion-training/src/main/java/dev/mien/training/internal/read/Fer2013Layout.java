package dev.mien.training.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mien.Emotion;
import dev.mien.ImageFrame;
import dev.mien.PixelFormat;
import dev.mien.training.data.DataSet;
import dev.mien.training.data.Label;
import dev.mien.training.data.Sample;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** The FER2013 layout: a CSV file of pixels, with any FER+ votes in the same directory. */
public final class Fer2013Layout implements DataSetLayout {
  private static final int SIDE_PIXELS = 48;
  private static final int HEADER_BYTES = 256;
  private static final String TERMS =
      "images by Carrier and Courville, collected from the web, with no licence stated";
  private static final List<Emotion> EMOTIONS_BY_CODE =
      List.of(
          Emotion.ANGER,
          Emotion.DISGUST,
          Emotion.FEAR,
          Emotion.HAPPINESS,
          Emotion.SADNESS,
          Emotion.SURPRISE,
          Emotion.NEUTRAL);
  private static final CSVFormat FORMAT =
      CSVFormat.DEFAULT
          .builder()
          .setHeader()
          .setSkipHeaderRecord(true)
          .setIgnoreHeaderCase(true)
          .setIgnoreSurroundingSpaces(true)
          .setAllowMissingColumnNames(true)
          .get();

  private record Row(String usage, ByteBuffer pixels, Optional<Sample> sample) {}

  Fer2013Layout() {}

  @Override
  public String getName() {
    return "FER2013";
  }

  @Override
  public boolean supportsClips() {
    return false;
  }

  @Override
  public boolean matches(DataSetSource source, ReadOptions options) throws IOException {
    Optional<Path> table = source.getTable();
    return table.isPresent() && hasFerHeader(table.get());
  }

  @Override
  public DataSet read(DataSetSource source, ReadOptions options) throws IOException {
    return read(source.getTable().orElseThrow());
  }

  /**
   * Reads {@code data}, which is the CSV file or its directory. Training images that are
   * duplicates, or that occur in a test split, are dropped. The test split is PublicTest, or
   * PrivateTest if that is absent.
   */
  public static DataSet read(Path data) throws IOException {
    Path table =
        Files.isDirectory(data)
            ? findTable(data).orElseThrow(() -> new NoSuchFileException(data + "/fer2013.csv"))
            : data;
    Optional<Path> votes =
        FileTree.findFirstFile(FileTree.getParent(table), List.of(FerVotes.FILE_NAME));
    List<Row> rows = readRows(table, votes.isPresent() ? new FerVotes(votes.get()) : null);
    String testUsage =
        rows.stream().anyMatch(row -> row.usage.equals("publictest"))
            ? "publictest"
            : "privatetest";
    Set<ByteBuffer> seenImages = new HashSet<>();
    rows.stream()
        .filter(row -> !row.usage.equals("training"))
        .forEach(row -> seenImages.add(row.pixels));
    DataSetBuilder builder = new DataSetBuilder(table);
    for (Row row : rows) {
      if (row.sample.isPresent() && row.usage.equals(testUsage)) {
        builder.add(Split.TEST, row.sample.get());
      } else if (row.sample.isPresent() && seenImages.add(row.pixels)) {
        builder.add(Split.TRAINING, row.sample.get());
      }
    }
    return builder.build(
        votes.isPresent() ? "FER2013 with FER+ votes" : "FER2013",
        votes.isPresent() ? TERMS + "; votes by Barsoum and others, MIT" : TERMS,
        Stream.concat(Stream.of(table), votes.stream()).toList());
  }

  static Optional<Path> findTable(Path directory) throws IOException {
    return FileTree.findFirstFile(
        directory, List.of("fer2013.csv", "fer2013.csv.gz", "icml_face_data.csv"));
  }

  private static boolean hasFerHeader(Path table) throws IOException {
    try (InputStream in = open(table)) {
      String header =
          TextNormalizer.normalizeForComparison(
              new String(in.readNBytes(HEADER_BYTES), UTF_8).lines().findFirst().orElse(""));
      return header.contains("emotion") && header.contains("pixels") && !header.contains("file");
    } catch (ZipException | EOFException e) {
      throw createCorruptFileException(table, e);
    }
  }

  private static List<Row> readRows(Path table, @Nullable FerVotes votes) throws IOException {
    List<Row> rows = new ArrayList<>();
    try (CSVParser parser =
        FORMAT.parse(new BufferedReader(new InputStreamReader(open(table), UTF_8)))) {
      for (CSVRecord record : parser) {
        String name = "row " + (record.getRecordNumber() + 1);
        try {
          String usage = parseUsage(record);
          ByteBuffer pixels = parsePixels(record.get("pixels"));
          Emotion original = parseEmotion(record.get("emotion"));
          Optional<Label> label =
              votes == null
                  ? Optional.of(Label.of(original))
                  : votes.computeLabel(rows.size(), usage, original);
          Sample.Picture loader =
              () ->
                  ImageFrame.wrap(pixels, SIDE_PIXELS, SIDE_PIXELS, SIDE_PIXELS, PixelFormat.GRAY);
          rows.add(
              new Row(
                  usage, pixels, label.map(it -> new Sample(name, Optional.empty(), it, loader))));
        } catch (IllegalArgumentException e) {
          throw new IOException(table + ", " + name + ": " + e.getMessage(), e);
        }
      }
    } catch (UncheckedIOException e) {
      throw createCorruptFileException(table, e.getCause());
    }
    return rows;
  }

  private static InputStream open(Path table) throws IOException {
    InputStream in = Files.newInputStream(table);
    try {
      boolean isGzip = TextNormalizer.normalizeForComparison(table.toString()).endsWith(".gz");
      return BOMInputStream.builder().setInputStream(isGzip ? new GZIPInputStream(in) : in).get();
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  private static IOException createCorruptFileException(Path table, @Nullable IOException cause) {
    return new IOException(table + ": the file is corrupt or truncated (" + cause + ")", cause);
  }

  private static String parseUsage(CSVRecord record) {
    String usage =
        record.isMapped("usage") ? TextNormalizer.toKey(record.get("usage")) : "training";
    if (!List.of("training", "publictest", "privatetest").contains(usage)) {
      throw new IllegalArgumentException(
          "unknown usage \"" + usage + "\". Expected Training, PublicTest or PrivateTest");
    }
    return usage;
  }

  private static Emotion parseEmotion(String code) {
    if (!code.matches("[0-6]")) {
      throw new IllegalArgumentException(
          "unknown label \"" + code + "\". Expected a number from 0 to 6");
    }
    return EMOTIONS_BY_CODE.get(Integer.parseInt(code));
  }

  private static ByteBuffer parsePixels(String text) {
    ByteBuffer pixels = ByteBuffer.allocate(SIDE_PIXELS * SIDE_PIXELS);
    StringTokenizer tokens = new StringTokenizer(text);
    while (pixels.hasRemaining() && tokens.hasMoreTokens()) {
      int intensity = Integer.parseInt(tokens.nextToken());
      if (intensity < 0 || intensity > 255) {
        throw new IllegalArgumentException(
            "a pixel value must be in [0, 255], but was " + intensity);
      }
      pixels.put((byte) intensity);
    }
    if (pixels.hasRemaining() || tokens.hasMoreTokens()) {
      throw new IllegalArgumentException(
          "expected "
              + pixels.capacity()
              + " pixels, but got "
              + (pixels.position() + tokens.countTokens()));
    }
    return pixels.flip();
  }
}
