/** Decodes image files, and mirrors images. */
@NullMarked
package dev.mien.impl.image;

import org.jspecify.annotations.NullMarked;
