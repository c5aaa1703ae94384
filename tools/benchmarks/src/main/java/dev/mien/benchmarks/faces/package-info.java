/** Landmarks, and which faces get an answer at all. */
@NullMarked
package dev.mien.benchmarks.faces;

import org.jspecify.annotations.NullMarked;
