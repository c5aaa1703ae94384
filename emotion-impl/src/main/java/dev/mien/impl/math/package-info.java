/** Arithmetic on vectors, matrices and pixel planes. */
@NullMarked
package dev.mien.impl.math;

import org.jspecify.annotations.NullMarked;
