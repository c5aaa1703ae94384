/** The built-in feature wrappers, and the history that they read. */
@NullMarked
package dev.mien.impl.wrapper;

import org.jspecify.annotations.NullMarked;
