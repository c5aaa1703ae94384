package dev.mien.benchmarks.runner;

import java.util.List;
import java.util.function.Function;

/** A system that scores streams, and is neither a recognizer nor a peer. */
public interface StreamSystem {
  /** Returns its column heading. */
  String getName();

  /** Returns its result on the sequence of each item, each of which is a new stream. */
  <T> List<ItemResult<T>> runStreams(List<T> items, Function<T, TestSequence> toSequence);
}
