/**
 * The architectures and training stages: one class for each paper, and one for Mien's own network.
 */
@NullMarked
package dev.mien.deep.papers.networks;

import org.jspecify.annotations.NullMarked;
