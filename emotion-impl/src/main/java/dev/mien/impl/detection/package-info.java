/** Finds faces in an image, runs the networks on each, and checks its quality. */
@NullMarked
package dev.mien.impl.detection;

import org.jspecify.annotations.NullMarked;
