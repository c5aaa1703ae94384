/** Evaluates a model on samples, through the same stages as an application. */
@NullMarked
package dev.mien.training.internal.score;

import org.jspecify.annotations.NullMarked;
