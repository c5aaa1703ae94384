/** The rows that {@code mien analyze} prints, in each format. */
@NullMarked
package dev.mien.cli.rows;

import org.jspecify.annotations.NullMarked;
