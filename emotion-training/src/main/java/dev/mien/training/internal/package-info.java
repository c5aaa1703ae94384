/**
 * The stages of training, which are not API. {@link dev.mien.training.internal.TrainingRun} runs
 * them in this order: read, measure, split, rows, fit, score.
 */
@NullMarked
package dev.mien.training.internal;

import org.jspecify.annotations.NullMarked;
