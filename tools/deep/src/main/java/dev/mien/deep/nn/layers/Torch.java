package dev.mien.deep.nn.layers;

import ai.djl.engine.Engine;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.pytorch.jni.JniUtils;

/** The only entry point to PyTorch, which ensures that DJL is set offline before it starts. */
public final class Torch {
  static {
    // Otherwise DJL queries a cloud metadata service and sends usage reports.
    System.setProperty("OPT_OUT_TRACKING", "true");
    System.setProperty("ai.djl.offline", "true");
  }

  private Torch() {}

  /** Returns the engine. */
  public static Engine getEngine() {
    return Engine.getInstance();
  }

  /** Sets the number of threads within each operation. */
  public static void setThreadCount(int threadCount) {
    getEngine();
    JniUtils.setNumThreads(threadCount);
  }

  /** Returns a new root manager, which owns the native memory of its arrays. */
  public static NDManager newManager() {
    return getEngine().newBaseManager();
  }

  /**
   * Multiplies {@code array} by {@code factor} in differentiable code. DJL's {@code mul}, {@code
   * div} and {@code pow} do not retain a scalar operand, so a garbage collection before the
   * backward pass causes a use after free. Here the scalar lives as long as the array's scope or
   * manager.
   */
  public static NDArray times(NDArray array, double factor) {
    return array.mul(array.getManager().create((float) factor));
  }
}
