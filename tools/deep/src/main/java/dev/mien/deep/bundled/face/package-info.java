/** Trains the face network: its data, augmentation, layers and loss. */
@NullMarked
package dev.mien.deep.bundled.face;

import org.jspecify.annotations.NullMarked;
