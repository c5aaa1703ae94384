/** Splits examples into cross-validation folds. */
@NullMarked
package dev.mien.training.internal.split;

import org.jspecify.annotations.NullMarked;
