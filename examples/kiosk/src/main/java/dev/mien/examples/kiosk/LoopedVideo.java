package dev.mien.examples.kiosk;

import dev.mien.ImageFrame;
import dev.mien.video.Video;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.concurrent.TimeUnit;

/** Simulates a webcam by looping a video in real time. */
final class LoopedVideo implements FrameSource {
  private final Path file;
  private Video video;
  private Iterator<ImageFrame> frames;
  private Duration loopStart = Duration.ZERO;
  private Duration time = Duration.ZERO;
  private long dueNanos = System.nanoTime();

  LoopedVideo(Path file) throws IOException {
    this.file = file;
    this.video = Video.open(file);
    this.frames = video.iterator();
  }

  @Override
  public ImageFrame next() throws IOException, InterruptedException {
    if (!frames.hasNext()) {
      loopStart = time.plusNanos(Math.round(1e9 / video.frameRate()));
      video.close();
      video = Video.open(file);
      frames = video.iterator();
    }
    ImageFrame frame = frames.next();
    Duration previous = time;
    time = loopStart.plus(frame.time().orElseThrow());
    // After a delay, resume from the current time instead of catching up.
    dueNanos = Math.max(System.nanoTime(), dueNanos + time.minus(previous).toNanos());
    TimeUnit.NANOSECONDS.sleep(dueNanos - System.nanoTime());
    return frame.at(time);
  }

  @Override
  public void close() {
    video.close();
  }
}
