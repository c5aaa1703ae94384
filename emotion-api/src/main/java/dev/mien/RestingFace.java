package dev.mien;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mien.internal.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * One person's baseline: the feature vector of their neutral face, which an application can store
 * for their next visit. Immutable. It holds about a hundred numbers and no image, but treat it as
 * personal data.
 *
 * @see EmotionRecognizer#setRestingFace
 */
public final class RestingFace {
  private static final long MAGIC = 0x4d49454e52455354L; // "MIENREST"
  private static final int VERSION = 2;
  private static final int HEADER_BYTES = 24;
  private static final int MAX_FEATURES = 8192;
  private static final int MAX_ACTIONS = 127;
  private static final int MAX_NAME_BYTES = 255;
  private static final int MAX_BYTES =
      computeLength(MAX_FEATURES, 1 + MAX_ACTIONS * Double.BYTES + MAX_NAME_BYTES);

  private final long featureSpace;
  private final String finder;
  private final double[] features;
  private final double[] actions;

  private RestingFace(long featureSpace, String finder, double[] features, double[] actions) {
    this.featureSpace = featureSpace;
    this.finder = finder;
    this.features = features;
    this.actions = actions;
  }

  /**
   * Returns a resting face with the given features and finder name; recognizers call this.
   *
   * @throws IllegalArgumentException unless there are 1 to 8,192 features, all finite, and the name
   *     has at most 255 bytes
   */
  public static RestingFace of(long featureSpace, String finder, double[] features) {
    if (finder.getBytes(UTF_8).length > MAX_NAME_BYTES) {
      throw new IllegalArgumentException(
          "finder must have at most " + MAX_NAME_BYTES + " bytes, but was " + finder);
    }
    if (features.length == 0 || features.length > MAX_FEATURES || !areFinite(features)) {
      throw new IllegalArgumentException(
          "features must be 1 to "
              + MAX_FEATURES
              + " finite values, but had "
              + describeValues(features));
    }
    return new RestingFace(featureSpace, finder, features.clone(), new double[0]);
  }

  /**
   * Returns this resting face with the levels of its actions; recognizers call this.
   *
   * @throws IllegalArgumentException unless there are at most 127, all finite
   */
  public RestingFace withActions(double[] levels) {
    if (levels.length > MAX_ACTIONS || !areFinite(levels)) {
      throw new IllegalArgumentException(
          "levels must be at most "
              + MAX_ACTIONS
              + " finite values, but had "
              + describeValues(levels));
    }
    return new RestingFace(featureSpace, finder, features, levels.clone());
  }

  /**
   * Reads a file that {@link #save} wrote.
   *
   * @throws MienException if it is corrupt, not a resting face, or from a newer version of Mien
   */
  public static RestingFace load(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "it is a directory");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return fromBytes(in.readNBytes(MAX_BYTES + 1));
    } catch (MienException e) {
      throw new MienException(file + ": " + e.getMessage(), e);
    }
  }

  /**
   * Deserializes the output of {@link #toBytes}.
   *
   * @throws MienException if it is corrupt, not a resting face, or from a newer version of Mien
   */
  public static RestingFace fromBytes(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    if (bytes.length < HEADER_BYTES || in.getLong() != MAGIC) {
      throw new MienException("Not a saved resting face, or one that is cut off");
    }
    int version = in.getInt();
    if (version > VERSION) {
      throw new MienException(
          "The resting face has format version " + version + ", which needs a newer Mien");
    }
    if (bytes.length > MAX_BYTES) {
      throw new MienException(
          "The resting face is too large: the limit is " + MAX_BYTES + " bytes");
    }
    long featureSpace = in.getLong();
    int count = in.getInt();
    require(
        count >= 1 && count <= MAX_FEATURES,
        "the feature count must be in [1, " + MAX_FEATURES + "], but was " + count);
    int minLength = computeLength(count, 0);
    require(
        bytes.length >= minLength,
        "its length must be at least " + minLength + " bytes, but was " + bytes.length);
    in.limit(bytes.length - Integer.BYTES);
    double[] features = readDoubles(in, count);
    // Format 1 ends here. Format 2 goes on with the actions, and the finder's name fills the rest.
    require(
        in.hasRemaining() == (version == VERSION),
        "its length of " + bytes.length + " bytes does not match format version " + version);
    double[] actions = readDoubles(in, in.hasRemaining() ? in.get() : 0);
    require(
        in.remaining() <= MAX_NAME_BYTES,
        "the finder's name must have at most "
            + MAX_NAME_BYTES
            + " bytes, but had "
            + in.remaining());
    String finder = UTF_8.decode(in).toString();
    require(version >= 1, "the format version must be at least 1, but was " + version);
    require(
        in.clear().getInt(bytes.length - Integer.BYTES) == computeChecksum(bytes),
        "its checksum does not match");
    require(areFinite(features) && areFinite(actions), "a value is not finite");
    return new RestingFace(featureSpace, finder, features, actions);
  }

  private static double[] readDoubles(ByteBuffer in, int count) {
    int maxCount = in.remaining() / Double.BYTES;
    require(
        count >= 0 && count <= maxCount,
        "a vector's length must be in [0, " + maxCount + "], but was " + count);
    double[] numbers = new double[count];
    Arrays.setAll(numbers, i -> in.getDouble());
    return numbers;
  }

  private static void require(boolean condition, String reason) {
    if (!condition) {
      throw new MienException("The resting face is damaged: " + reason);
    }
  }

  /** Writes this resting face, atomically replacing any existing file. */
  public void save(Path file) throws IOException {
    AtomicFile.write(file, temporaryFile -> Files.write(temporaryFile, toBytes()));
  }

  /** Returns the bytes that {@link #save} writes, for storage in a database. */
  public byte[] toBytes() {
    byte[] name = finder.getBytes(UTF_8);
    int extraBytes = 1 + actions.length * Double.BYTES + name.length;
    ByteBuffer out = ByteBuffer.allocate(computeLength(features.length, extraBytes));
    out.putLong(MAGIC).putInt(VERSION).putLong(featureSpace).putInt(features.length);
    Arrays.stream(features).forEach(out::putDouble);
    out.put((byte) actions.length);
    Arrays.stream(actions).forEach(out::putDouble);
    return out.put(name).putInt(computeChecksum(out.array())).array();
  }

  /** Returns the fingerprint of the feature space in which it was measured. */
  public long featureSpace() {
    return featureSpace;
  }

  /** Returns the name of the finder that it was measured with; empty if that was not recorded. */
  public Optional<String> finder() {
    return finder.isEmpty() ? Optional.empty() : Optional.of(finder);
  }

  /** Returns a copy of the feature vector. */
  public double[] features() {
    return features.clone();
  }

  /** Returns a copy of each {@link Action}'s level at rest; none if they were not recorded. */
  public double[] actions() {
    return actions.clone();
  }

  private static boolean areFinite(double[] numbers) {
    return Arrays.stream(numbers).allMatch(number -> Float.isFinite((float) number));
  }

  private static String describeValues(double[] values) {
    return values.length + (areFinite(values) ? "" : ", not all finite");
  }

  private static int computeLength(int featureCount, int extraBytes) {
    return HEADER_BYTES + featureCount * Double.BYTES + extraBytes + Integer.BYTES;
  }

  private static int computeChecksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, bytes.length - Integer.BYTES);
    return (int) crc.getValue();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RestingFace that
        && featureSpace == that.featureSpace
        && finder.equals(that.finder)
        && Arrays.equals(features, that.features)
        && Arrays.equals(actions, that.actions);
  }

  @Override
  public int hashCode() {
    return Objects.hash(featureSpace, finder, Arrays.hashCode(features), Arrays.hashCode(actions));
  }

  @Override
  public String toString() {
    return "RestingFace of " + features.length + " features";
  }
}
