/**
 * Follows faces through a stream: tracks, their association with detections, and the detection
 * schedule.
 */
@NullMarked
package dev.mien.impl.tracking;

import org.jspecify.annotations.NullMarked;
