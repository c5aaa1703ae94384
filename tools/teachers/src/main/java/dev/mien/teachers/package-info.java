/** Runs the networks that label the training data. They are not shipped. */
@NullMarked
package dev.mien.teachers;

import org.jspecify.annotations.NullMarked;
