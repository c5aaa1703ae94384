/**
 * The boundary to inference engines, and the pooling of what they load. Only subpackages import an
 * engine.
 */
@NullMarked
package dev.mien.impl.inference;

import org.jspecify.annotations.NullMarked;
