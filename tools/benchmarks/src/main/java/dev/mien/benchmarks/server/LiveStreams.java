package dev.mien.benchmarks.server;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.stream.EmotionStream;
import dev.mien.stream.StreamListener;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.bytedeco.javacpp.Pointer;

/** Prints how much more heap, native memory (both in MB) and threads many streams take than one. */
final class LiveStreams implements StreamListener {
  private static final int FRAMES_PER_STREAM = 8;
  // Frames are offered as fast as they are read, so that none is dropped.
  private static final int MAX_IN_FLIGHT = 8;

  private final Webcam webcam = new Webcam();
  private final List<EmotionStream> streams = new ArrayList<>();
  private final AtomicInteger failedFrameCount = new AtomicInteger();
  private final Semaphore completedFrames = new Semaphore(0);

  private LiveStreams() throws IOException {}

  public static void main(String[] count) throws IOException {
    LiveStreams trial = new LiveStreams();
    double[] singleUsage = trial.measureUsage(1, 500);
    double[] multipleUsage = trial.measureUsage(Integer.parseInt(count[0]), FRAMES_PER_STREAM);
    if (trial.failedFrameCount.get() > 0) {
      throw new IllegalStateException(trial.failedFrameCount + " frames had no face");
    }
    for (int i = 0; i < singleUsage.length; i++) {
      System.out.println(multipleUsage[i] - singleUsage[i]);
    }
  }

  private double[] measureUsage(int count, int frames) {
    while (streams.size() < count) {
      streams.add(EmotionStream.of(EmotionRecognizer.create(), this));
    }
    for (int frame = 0; frame < frames; frame++) {
      ImageFrame image = webcam.decode(frame);
      for (int first = 0; first < count; first += MAX_IN_FLIGHT) {
        List<EmotionStream> batch = streams.subList(first, Math.min(count, first + MAX_IN_FLIGHT));
        batch.forEach(stream -> stream.offer(image));
        completedFrames.acquireUninterruptibly(batch.size());
      }
    }
    System.gc();
    return new double[] {
      ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6,
      Pointer.physicalBytes() / 1e6,
      ManagementFactory.getThreadMXBean().getPeakThreadCount()
    };
  }

  @Override
  public void frameRead(ImageFrame frame, List<EmotionScores> faces) {
    if (faces.isEmpty()) {
      failedFrameCount.incrementAndGet();
    }
    completedFrames.release();
  }

  @Override
  public void failed(Throwable failure) {
    failedFrameCount.incrementAndGet();
    completedFrames.release();
    StreamListener.super.failed(failure);
  }
}
