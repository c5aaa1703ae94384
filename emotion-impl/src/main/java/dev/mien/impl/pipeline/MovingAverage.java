package dev.mien.impl.pipeline;

import dev.mien.impl.math.Vectors;

/** An exponentially weighted moving average of vectors, which decays as weight is added. */
final class MovingAverage {
  /** The maximum weight of one frame: a frame before a gap says nothing about the gap. */
  static final double MAX_FRAME_SECONDS = 0.34;

  private final double memorySeconds;
  private double[] mean;
  private double totalSeconds;

  /** Creates an average with no weight, which the first sample replaces. */
  MovingAverage(double memorySeconds, double... initial) {
    this.memorySeconds = memorySeconds;
    this.mean = initial;
  }

  /** Adds a sample whose weight is {@code seconds}. */
  void add(double seconds, double... sample) {
    if (seconds > 0) {
      totalSeconds = totalSeconds * Math.exp(-seconds / memorySeconds) + seconds;
      mean = Vectors.interpolate(mean, sample, seconds / totalSeconds);
    }
  }

  /** Returns the mean, which the caller must not change. */
  double[] getMean() {
    return mean;
  }

  /** Returns the total weight after decay. */
  double getTotalSeconds() {
    return totalSeconds;
  }
}
