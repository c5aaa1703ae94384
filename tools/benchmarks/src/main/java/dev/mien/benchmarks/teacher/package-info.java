/** The expression teacher, behind Mien's own tracker, baseline and smoothing. */
@NullMarked
package dev.mien.benchmarks.teacher;

import org.jspecify.annotations.NullMarked;
