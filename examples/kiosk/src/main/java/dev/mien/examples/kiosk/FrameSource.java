package dev.mien.examples.kiosk;

import dev.mien.ImageFrame;
import java.io.Closeable;
import java.io.IOException;

/** Where the kiosk's frames come from. */
interface FrameSource extends Closeable {
  /** Waits for the next frame. */
  ImageFrame next() throws IOException, InterruptedException;
}
