/** Runs other SDKs on the same images. */
@NullMarked
package dev.mien.benchmarks.peer;

import org.jspecify.annotations.NullMarked;
