/** Detects and reads the layouts of labelled data sets. */
@NullMarked
package dev.mien.training.internal.read;

import org.jspecify.annotations.NullMarked;
