/** What every benchmark needs: its inputs, and tables for its results. */
@NullMarked
package dev.mien.benchmarks.support;

import org.jspecify.annotations.NullMarked;
