/** The training loop, its optimizer and its checkpoints. */
@NullMarked
package dev.mien.deep.nn.optim;

import org.jspecify.annotations.NullMarked;
