package dev.mien.dlib;

import static dev.mien.spi.FaceShape.POINTS;
import static java.util.Objects.requireNonNull;

import dev.mien.MienException;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Region;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/**
 * A linear map from dlib's landmarks to those of MediaPipe's mesh, and to the yaw and pitch that
 * dlib does not give. Models that users trained with dlib depend on it, so it must not change.
 *
 * @param weights a row of {@link #INPUT_COUNT} for each of the {@link #OUTPUT_COUNT}
 */
record LandmarkMap(float[] weights) {
  /** Big-endian floats, with no header. */
  static final String FILE_NAME = "landmark-map.bin";

  /** The inputs are the coordinates in the unit square, then a constant. */
  static final int INPUT_COUNT = 2 * POINTS + 1;

  /** The outputs are an offset for each coordinate, then the yaw and the pitch. */
  static final int OUTPUT_COUNT = 2 * POINTS + 2;

  static final int YAW_INDEX = 2 * POINTS;
  static final int PITCH_INDEX = YAW_INDEX + 1;
  static final Region UNIT_SQUARE = new Region(0, 0, 1, 0);

  static LandmarkMap loadBundled() {
    try (InputStream in =
        requireNonNull(LandmarkMap.class.getResourceAsStream(FILE_NAME), FILE_NAME)) {
      float[] weights = new float[OUTPUT_COUNT * INPUT_COUNT];
      ByteBuffer.wrap(in.readAllBytes()).asFloatBuffer().get(weights);
      return new LandmarkMap(weights);
    } catch (IOException e) {
      throw new MienException("Cannot read " + FILE_NAME + ": " + e.getMessage(), e);
    }
  }

  /** Returns the coordinates of {@code shape} relative to {@code square}, then the constant. */
  static float[] createInputs(FaceShape shape, Region square) {
    FaceShape normalized = shape.moved(square, UNIT_SQUARE);
    float[] inputs = new float[INPUT_COUNT];
    for (int point = 0; point < POINTS; point++) {
      inputs[2 * point] = normalized.x(point);
      inputs[2 * point + 1] = normalized.y(point);
    }
    inputs[INPUT_COUNT - 1] = 1;
    return inputs;
  }

  FaceShape apply(FaceShape dlibShape) {
    float[] inputs = createInputs(dlibShape, dlibShape.region());
    float[] xy = new float[2 * POINTS];
    for (int i = 0; i < xy.length; i++) {
      xy[i] = inputs[i] + computeOutput(i, inputs);
    }
    return new FaceShape(xy, computeOutput(YAW_INDEX, inputs), computeOutput(PITCH_INDEX, inputs))
        .moved(UNIT_SQUARE, dlibShape.region());
  }

  private float computeOutput(int row, float[] inputs) {
    float sum = 0;
    for (int i = 0; i < INPUT_COUNT; i++) {
      sum += weights[row * INPUT_COUNT + i] * inputs[i];
    }
    return sum;
  }
}
