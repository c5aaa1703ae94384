/** For Mien's own modules and tools. Anything here may change in any release. */
@NullMarked
package dev.mien.video.internal;

import org.jspecify.annotations.NullMarked;
