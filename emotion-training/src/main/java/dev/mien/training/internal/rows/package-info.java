/** Turns measured faces into the rows that a classifier learns from. */
@NullMarked
package dev.mien.training.internal.rows;

import org.jspecify.annotations.NullMarked;
