package dev.mien.examples.kiosk;

import dev.mien.ImageFrame;
import dev.mien.video.Video;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.EOFException;
import java.io.IOException;
import java.util.Iterator;

/** A webcam's or network camera's frames, mirrored as people expect to see themselves. */
final class LiveCamera implements FrameSource {
  private final Video video;
  private final Iterator<ImageFrame> frames;

  LiveCamera(Video video) {
    this.video = video;
    this.frames = video.iterator();
  }

  @Override
  public ImageFrame next() throws IOException {
    if (!frames.hasNext()) {
      throw new EOFException("The camera has no more frames");
    }
    ImageFrame frame = frames.next();
    int width = frame.width();
    var mirror = new BufferedImage(width, frame.height(), BufferedImage.TYPE_INT_RGB);
    int[] pixels = ((DataBufferInt) mirror.getRaster().getDataBuffer()).getData();
    frame
        .pixels()
        .forEachRow((row, y) -> {
          for (int x = 0; x < width; x++) {
            pixels[y * width + x] = row[width - 1 - x];
          }
        });
    return ImageFrame.of(mirror).at(frame.time().orElseThrow());
  }

  @Override
  public void close() {
    video.close();
  }
}
