package dev.mien.video;

import dev.mien.ImageFrame;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A sequence of decoded frames. */
interface FrameSource extends AutoCloseable {
  /** A frame with its number in the video. */
  record NumberedFrame(ImageFrame frame, long number) {}

  /** Blocks until the next frame. Returns null after the last one, or once closed. */
  @Nullable NumberedFrame next() throws IOException;

  /** May be called from any thread, and more than once. */
  @Override
  void close();
}
