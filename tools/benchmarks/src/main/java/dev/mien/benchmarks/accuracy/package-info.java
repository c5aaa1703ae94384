/** Measures classification accuracy on single photos. */
@NullMarked
package dev.mien.benchmarks.accuracy;

import org.jspecify.annotations.NullMarked;
