/** Runs Mien and its peers on the same frame sequences and photos. */
@NullMarked
package dev.mien.benchmarks.runner;

import org.jspecify.annotations.NullMarked;
