/** Measures many streams in one process. */
@NullMarked
package dev.mien.benchmarks.server;

import org.jspecify.annotations.NullMarked;
