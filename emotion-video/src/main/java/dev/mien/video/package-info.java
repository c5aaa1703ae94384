/**
 * Frames from video files, webcams and network cameras, through FFmpeg. Start at {@link
 * dev.mien.video.Video}.
 */
@NullMarked
package dev.mien.video;

import org.jspecify.annotations.NullMarked;
