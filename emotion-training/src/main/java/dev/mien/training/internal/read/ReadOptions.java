package dev.mien.training.internal.read;

import dev.mien.training.data.VideoSource;
import java.util.Set;

/**
 * The options for reading a data set.
 *
 * @param labels the only labels that may occur; empty to allow any
 */
public record ReadOptions(
    RowFilter filter, VideoSource videos, FrameDirectories frameDirectories, Set<String> labels) {}
