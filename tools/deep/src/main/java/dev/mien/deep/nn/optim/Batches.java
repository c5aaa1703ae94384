package dev.mien.deep.nn.optim;

import ai.djl.ndarray.types.Shape;
import dev.mien.Emotion;
import java.util.Random;

/** A source of labeled inputs, which are shuffled and augmented anew for each epoch. */
public interface Batches {
  /** The number of classes, which is the length of a classification target. */
  int CLASS_COUNT = Emotion.values().length;

  /** The minimum number of steps in an epoch. A small data set is repeated to reach it. */
  int MIN_STEPS_PER_EPOCH = 20;

  /** An iterator over one epoch's samples, which wraps around at the end. */
  @FunctionalInterface
  interface Epoch {
    /**
     * Writes the next sample to {@code input}, and returns its target: by default, each emotion's
     * fraction of the votes.
     */
    double[] next(float[] input);
  }

  /** Returns the number of samples. */
  int getSampleCount();

  /** Returns the shape of one input. */
  Shape getInputShape();

  /** Returns the length of one target. */
  default int getTargetLength() {
    return CLASS_COUNT;
  }

  /** Returns the batch size, which is smaller for a small data set so that it gets enough steps. */
  default int getBatchSize() {
    return Math.max(32, Math.min(96, getSampleCount() / MIN_STEPS_PER_EPOCH));
  }

  /** Returns the number of batches per step, each on its own thread (data parallelism). */
  default int getShardCount() {
    return 1;
  }

  /** Returns a hash of the samples, so that a checkpoint for other data is not resumed. */
  long computeDigest();

  /** Starts an epoch that takes all its randomness from {@code random}. */
  Epoch startEpoch(Random random);
}
