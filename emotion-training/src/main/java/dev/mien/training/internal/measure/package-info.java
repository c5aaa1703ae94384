/** Detects the face in each sample, and extracts its features once for all folds. */
@NullMarked
package dev.mien.training.internal.measure;

import org.jspecify.annotations.NullMarked;
