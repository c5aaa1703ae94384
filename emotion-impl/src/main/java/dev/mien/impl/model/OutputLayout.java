package dev.mien.impl.model;

import static dev.mien.impl.model.Checks.requireInRange;
import static dev.mien.impl.model.Checks.requirePositive;
import static java.util.Objects.requireNonNull;

import dev.mien.spi.FaceShape;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/**
 * Where each named output lies in a face network's output tensor.
 *
 * @param tensorName the tensor's name in the ONNX file
 * @param slices the position of every output
 * @param landmarkUnitPixels the input pixels that a landmark value of 1 stands for
 * @param poseUnitDegrees the degrees that a pose value of 1 stands for
 */
public record OutputLayout(
    String tensorName,
    Map<Output, Slice> slices,
    double landmarkUnitPixels,
    double poseUnitDegrees) {
  /** The number of MediaPipe's blendshapes. */
  public static final int BLENDSHAPE_COUNT = 52;

  private static final int MAX_LENGTH = 4096;

  /** What a face network computes. */
  public enum Output {
    /** Each landmark's x and y, from the center of the input. */
    LANDMARKS(2 * FaceShape.POINTS, 2 * FaceShape.POINTS),
    /** Yaw, then pitch. */
    POSE(2, 2),
    /** The square root of each blendshape, which spreads out the small values. */
    ACTIONS(BLENDSHAPE_COUNT, BLENDSHAPE_COUNT),
    /** The logit that the input shows an upright human face. */
    PRESENCE(1, 1),
    /** The logit that the face is too occluded to read. */
    COVER(1, 1),
    /** The hidden layer of an expression classifier. */
    APPEARANCE(1, MAX_LENGTH),
    /**
     * Principal components of the last feature maps. They are linear in those maps, so identity
     * cancels out of a difference better than it does in the appearance vector.
     */
    TEXTURE(1, MAX_LENGTH);

    private final int minLength;
    private final int maxLength;

    Output(int minLength, int maxLength) {
      this.minLength = minLength;
      this.maxLength = maxLength;
    }

    /** Returns the prefix of this output's keys in a manifest. */
    public String key() {
      return "face.output." + name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * Consecutive values of the tensor.
   *
   * @param offset the index of the first
   * @param length their number
   */
  public record Slice(int offset, int length) {}

  /** Checks that every output is there, with a valid length. */
  public OutputLayout {
    slices = Map.copyOf(slices);
    for (Output output : Output.values()) {
      Slice slice = slices.get(output);
      if (slice == null) {
        throw new IllegalArgumentException(output.key() + " is missing");
      }
      requireInRange(output.key() + ".offset", slice.offset(), 0, 4 * MAX_LENGTH);
      requireInRange(output.key() + ".length", slice.length(), output.minLength, output.maxLength);
    }
    requirePositive("face.output.landmarks.unit", landmarkUnitPixels);
    requirePositive("face.output.pose.unit", poseUnitDegrees);
  }

  /** Returns the slices of outputs that follow each other in the order of {@link Output}. */
  public static Map<Output, Slice> packSlices(int appearanceLength, int textureLength) {
    Map<Output, Slice> slices = new EnumMap<>(Output.class);
    int offset = 0;
    for (Output output : Output.values()) {
      int length =
          switch (output) {
            case APPEARANCE -> appearanceLength;
            case TEXTURE -> textureLength;
            default -> output.minLength;
          };
      slices.put(output, new Slice(offset, length));
      offset += length;
    }
    return slices;
  }

  /** Returns the position of {@code output}. */
  public Slice getSlice(Output output) {
    return requireNonNull(slices.get(output));
  }

  /** Returns a copy of the values of {@code output} in {@code tensor}. */
  public float[] extract(Output output, float[] tensor) {
    Slice slice = getSlice(output);
    return Arrays.copyOfRange(tensor, slice.offset(), slice.offset() + slice.length());
  }

  /** Returns the length of the tensor. */
  public int length() {
    return slices.values().stream().mapToInt(it -> it.offset() + it.length()).max().orElseThrow();
  }
}
