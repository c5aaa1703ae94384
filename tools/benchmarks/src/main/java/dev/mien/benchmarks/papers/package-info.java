/** Trains every paper's system on the same data, and scores them side by side. */
@NullMarked
package dev.mien.benchmarks.papers;

import org.jspecify.annotations.NullMarked;
