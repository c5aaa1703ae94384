/** Trainable layers that export themselves to ONNX. */
@NullMarked
package dev.mien.deep.nn.layers;

import org.jspecify.annotations.NullMarked;
