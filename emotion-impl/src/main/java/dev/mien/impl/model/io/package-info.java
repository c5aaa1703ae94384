/** The model file formats, which {@code docs/formats.md} specifies. */
@NullMarked
package dev.mien.impl.model.io;

import org.jspecify.annotations.NullMarked;
