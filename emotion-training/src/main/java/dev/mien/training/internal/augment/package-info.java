/** Data augmentation for face crops. */
@NullMarked
package dev.mien.training.internal.augment;

import org.jspecify.annotations.NullMarked;
