/** Renders test images and frame sequences from real faces. */
@NullMarked
package dev.mien.benchmarks.render;

import org.jspecify.annotations.NullMarked;
