/** Expressions in real video, acted and plain. */
@NullMarked
package dev.mien.benchmarks.clips;

import org.jspecify.annotations.NullMarked;
