/** The recipe of the bundled model: its face network, its classifiers and its migrations. */
@NullMarked
package dev.mien.deep.bundled;

import org.jspecify.annotations.NullMarked;
