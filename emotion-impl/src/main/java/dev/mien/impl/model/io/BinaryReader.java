package dev.mien.impl.model.io;

import static dev.mien.impl.model.Checks.require;
import static dev.mien.impl.model.Checks.requireInRange;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mien.Emotion;
import dev.mien.impl.model.Classifier;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Reads what {@link BinaryWriter} wrote. Every length is checked against the bytes that remain.
 * Invalid input throws {@link IllegalArgumentException}.
 */
public final class BinaryReader {

  private static final int MAX_NAME_BYTES = 255;

  private final ByteBuffer in;

  /** Creates a reader at the start of {@code bytes}. */
  public BinaryReader(byte[] bytes) {
    in = ByteBuffer.wrap(bytes);
  }

  /** Runs {@code parser}, which must consume all of {@code bytes}. */
  public static <T> T readFully(byte[] bytes, Function<BinaryReader, T> parser) {
    BinaryReader reader = new BinaryReader(bytes);
    T value = parser.apply(reader);
    require(
        !reader.in.hasRemaining(),
        "a part is longer than its contents by " + reader.in.remaining() + " bytes");
    return value;
  }

  /** Reads a 32-bit integer. */
  public int readInt() {
    if (in.remaining() < Integer.BYTES) {
      throw new IllegalArgumentException(
          "a part is truncated: expected 4 bytes at offset "
              + in.position()
              + ", but "
              + in.remaining()
              + " remain");
    }
    return in.getInt();
  }

  /** Reads a positive count of items that each take at least {@code minItemBytes}. */
  public int readCount(long minItemBytes) {
    int count = readInt();
    requireInRange("a length", count, 1, in.remaining() / minItemBytes);
    return count;
  }

  /** Reads a finite 32-bit float. */
  public double readFloat() {
    float value = Float.intBitsToFloat(readInt());
    if (!Float.isFinite(value)) {
      throw new IllegalArgumentException("a number is not finite: " + value);
    }
    return value;
  }

  /** Reads a vector of a known length. */
  public double[] readVector(int length) {
    int storedLength = readCount(Float.BYTES);
    if (storedLength != length) {
      throw new IllegalArgumentException(
          "a vector was made for other features: its length must be "
              + length
              + ", but was "
              + storedLength);
    }
    double[] values = new double[length];
    for (int i = 0; i < length; i++) {
      values[i] = readFloat();
    }
    return values;
  }

  /** Reads one or more rows of a known length. */
  public double[][] readMatrix(int columnCount) {
    double[][] rows = new double[readCount(Integer.BYTES)][];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = readVector(columnCount);
    }
    return rows;
  }

  /** Reads one or more bytes. */
  public byte[] readBytes() {
    byte[] bytes = new byte[readCount(1)];
    in.get(bytes);
    return bytes;
  }

  /** Reads a UTF-8 string of 1 to 255 bytes. */
  public String readString() {
    byte[] bytes = readBytes();
    requireInRange("a name's length", bytes.length, 1, MAX_NAME_BYTES);
    return new String(bytes, UTF_8);
  }

  /** Reads from two to {@link Classifier#MAX_LABELS} distinct labels. */
  public List<String> readLabels() {
    int count = readCount(Integer.BYTES);
    requireInRange("the number of labels", count, 2, Classifier.MAX_LABELS);
    List<String> labels =
        Stream.generate(this::readString)
            .limit(count)
            .map(name -> Emotion.ofLabel(name).map(Emotion::label).orElse(name))
            .toList();
    require(Set.copyOf(labels).size() == count, "labels must be distinct, but were " + labels);
    return labels;
  }
}
