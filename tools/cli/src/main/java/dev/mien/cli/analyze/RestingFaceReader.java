package dev.mien.cli.analyze;

import dev.mien.EmotionRecognizer;
import dev.mien.ImageFrame;
import dev.mien.RestingFace;
import dev.mien.video.MediaKind;
import dev.mien.video.Photos;
import dev.mien.video.Video;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Measures a resting face in a neutral photo or video. */
final class RestingFaceReader {
  private static final int MAX_FRAME_COUNT = 16;

  /** Bounds the sampled frames, which are all in memory at once. */
  private static final long MAX_TOTAL_PIXELS = 1 << 25;

  /** The length to spread the samples over if a video does not declare its own. */
  private static final Duration DEFAULT_DURATION = Duration.ofSeconds(4);

  private RestingFaceReader() {}

  static RestingFace read(Path file, EmotionRecognizer recognizer) throws IOException {
    List<ImageFrame> frames =
        MediaKind.of(file) == MediaKind.PHOTO ? List.of(Photos.read(file)) : sampleFrames(file);
    try {
      return recognizer.measureRestingFace(frames);
    } catch (IllegalArgumentException e) {
      throw new IOException(file + ": cannot measure a resting face: " + e.getMessage(), e);
    }
  }

  /** Returns copies of frames at equal steps over the whole video. */
  private static List<ImageFrame> sampleFrames(Path file) throws IOException {
    List<ImageFrame> samples = new ArrayList<>();
    try (Video video = Video.open(file)) {
      Duration duration = video.duration().orElse(DEFAULT_DURATION);
      for (ImageFrame frame : video) {
        long framePixels = (long) frame.width() * frame.height();
        int sampleCount = Math.clamp(MAX_TOTAL_PIXELS / framePixels, 1, MAX_FRAME_COUNT);
        Duration nextTime = duration.multipliedBy(samples.size()).dividedBy(sampleCount);
        if (frame.time().orElseThrow().compareTo(nextTime) >= 0) {
          samples.add(frame.copy(ByteBuffer::allocate));
        }
        if (samples.size() >= sampleCount) {
          break;
        }
      }
    }
    return samples;
  }
}
