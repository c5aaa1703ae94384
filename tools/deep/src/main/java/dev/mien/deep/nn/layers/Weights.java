package dev.mien.deep.nn.layers;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * The parameter store of one network. Arrays are named by creation order, so their names are the
 * same in every export.
 */
public final class Weights {
  static final String NAME_PREFIX = "weight";

  private final NDManager manager;
  private final Random random;
  private final NDList arrays = new NDList();

  /** Creates an empty store, whose matrices are initialized from {@code seed}. */
  public Weights(NDManager manager, long seed) {
    this.manager = manager;
    this.random = new Random(seed);
  }

  /** Adds a matrix with one row per output, by LeCun normal initialization. */
  NDArray addMatrix(long... dimensions) {
    Shape shape = new Shape(dimensions);
    float[] values = new float[(int) shape.size()];
    double deviation = Math.sqrt((double) shape.get(0) / values.length);
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) (random.nextGaussian() * deviation);
    }
    return register(manager.create(values, shape));
  }

  /** Adds an array that is initialized to {@code value}. */
  NDArray addFilled(float value, long... dimensions) {
    return register(manager.full(new Shape(dimensions), value));
  }

  /** Returns a constant array with the values of {@code cellFunction}. */
  NDArray createConstant(CellFunction cellFunction, long... dimensions) {
    Shape shape = new Shape(dimensions);
    float[] values = new float[(int) shape.size()];
    int columnCount = (int) (values.length / shape.get(0));
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) cellFunction.getValue(i / columnCount, i % columnCount);
    }
    return manager.create(values, shape);
  }

  /** Returns every array that training changes, in the order of creation. */
  public NDList getAll() {
    return new NDList(arrays);
  }

  /** Copies {@code values} into {@code array}, in place. */
  public static void overwrite(NDArray array, NDArray values) {
    array.muli(0).addi(values);
  }

  /** Returns the {@code arrays} that are not from {@link #createConstant}. */
  static List<NDArray> filterTrainable(NDArray... arrays) {
    return Arrays.stream(arrays).filter(Weights::isTrainable).toList();
  }

  static boolean isTrainable(NDArray array) {
    return String.valueOf(array.getName()).startsWith(NAME_PREFIX);
  }

  private NDArray register(NDArray array) {
    array.setName(NAME_PREFIX + arrays.size());
    arrays.add(array);
    return array;
  }

  /** The values of an array, whose first dimension counts as rows and all others as columns. */
  @FunctionalInterface
  interface CellFunction {
    double getValue(int row, int column);
  }
}
