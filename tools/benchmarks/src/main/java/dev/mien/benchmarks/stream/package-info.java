/** Measures the label stability, latency and track identity of streams. */
@NullMarked
package dev.mien.benchmarks.stream;

import org.jspecify.annotations.NullMarked;
