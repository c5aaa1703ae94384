/** A model's immutable data and classifiers. Nothing here opens a network or reads a file. */
@NullMarked
package dev.mien.impl.model;

import org.jspecify.annotations.NullMarked;
