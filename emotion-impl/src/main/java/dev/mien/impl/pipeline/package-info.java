/** Turns observed faces into scores: features, wrappers, the baseline, smoothing and signals. */
@NullMarked
package dev.mien.impl.pipeline;

import org.jspecify.annotations.NullMarked;
