package dev.mien.video;

import dev.mien.ImageFrame;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Access to the files that make.sh creates, and to their frames. */
final class Fixtures {
  /** A frame's number, time and pixel hash, for comparisons. */
  record FrameSummary(long number, long millis, int pixelHash) {}

  private Fixtures() {}

  static Path getPath(String name) {
    try {
      return Path.of(Fixtures.class.getResource(name).toURI());
    } catch (URISyntaxException e) {
      throw new AssertionError(e);
    }
  }

  static byte[] readBytes(String name) throws IOException {
    return Files.readAllBytes(getPath(name));
  }

  static List<FrameSummary> readFrames(Path file) throws IOException {
    return readFrames(Video.open(file));
  }

  static List<FrameSummary> readFrames(Video video) {
    return readFramesInto(new ArrayList<>(), video);
  }

  /** Appends to {@code frames}, so that those before a failure can be inspected. */
  static List<FrameSummary> readFramesInto(List<FrameSummary> frames, Video video) {
    try (video) {
      for (ImageFrame frame : video) {
        long millis = frame.time().orElseThrow().toMillis();
        frames.add(
            new FrameSummary(video.frameNumber(), millis, Arrays.hashCode(readPixels(frame))));
      }
    }
    return frames;
  }

  static int[] readPixels(ImageFrame frame) {
    int[] pixels = new int[frame.width() * frame.height()];
    frame
        .pixels()
        .forEachRow((row, y) -> System.arraycopy(row, 0, pixels, y * row.length, row.length));
    return pixels;
  }
}
