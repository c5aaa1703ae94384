/** Labelled faces. {@link dev.mien.training.data.DataSets} reads them from files. */
@NullMarked
package dev.mien.training.data;

import org.jspecify.annotations.NullMarked;
