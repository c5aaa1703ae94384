/** The participants, conditions and intervals that {@code mien analyze --study} reads. */
@NullMarked
package dev.mien.cli.study;

import org.jspecify.annotations.NullMarked;
