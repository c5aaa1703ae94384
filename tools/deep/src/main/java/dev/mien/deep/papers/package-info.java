/** The training methods that users choose by name, which train a network through DJL. */
@NullMarked
package dev.mien.deep.papers;

import org.jspecify.annotations.NullMarked;
