/** Utilities for Mien's other modules. They are not API. */
@NullMarked
package dev.mien.internal;

import org.jspecify.annotations.NullMarked;
