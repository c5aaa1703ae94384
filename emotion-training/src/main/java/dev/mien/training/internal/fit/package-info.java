/** Fits and calibrates a model's classifiers on a training set. */
@NullMarked
package dev.mien.training.internal.fit;

import org.jspecify.annotations.NullMarked;
