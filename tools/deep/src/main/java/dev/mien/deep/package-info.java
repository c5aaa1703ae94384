/** The released models, which both the bundled recipe and the papers' methods read. */
@NullMarked
package dev.mien.deep;

import org.jspecify.annotations.NullMarked;
