/** Actions, valence, looking, talking and pose, evaluated on real data. */
@NullMarked
package dev.mien.benchmarks.signals;

import org.jspecify.annotations.NullMarked;
