/** The HTML page of {@code mien analyze}. Its records fill the templates among the resources. */
@NullMarked
package dev.mien.cli.report;

import org.jspecify.annotations.NullMarked;
