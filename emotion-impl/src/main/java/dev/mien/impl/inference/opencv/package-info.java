/** The inference engine on OpenCV's dnn module, and the loading of OpenCV's libraries. */
@NullMarked
package dev.mien.impl.inference.opencv;

import org.jspecify.annotations.NullMarked;
