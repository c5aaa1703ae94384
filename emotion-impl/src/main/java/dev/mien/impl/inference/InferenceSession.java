package dev.mien.impl.inference;

import dev.mien.MienException;

/** A loaded network with reusable buffers for inputs of one shape. Not thread-safe. */
public interface InferenceSession extends AutoCloseable {
  /** Returns the buffer to fill before {@link #run}, one plane for each channel. */
  float[] getInput();

  /** Returns the number of values in the output with {@code index}. */
  int getOutputLength(int index);

  /** Returns the outputs in the order of their names. The next run overwrites them. */
  float[][] run();

  /**
   * Runs a network that a user may have trained, and returns its first output.
   *
   * @throws MienException if a value is not finite
   */
  default float[] runChecked() {
    float[] output = run()[0];
    for (float value : output) {
      if (!Float.isFinite(value)) {
        throw new MienException("The model's network gives a value that is not finite: " + value);
      }
    }
    return output;
  }

  @Override
  void close();
}
