package dev.mien.robustness;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import org.bytedeco.javacpp.Pointer;

/**
 * Pushes some frames, then opens and closes some recognizers on changing threads, and prints how
 * far resident memory grew in each part after its warm-up. The arguments are the two counts.
 */
final class SoakRunner {
  private static final int SCENE_FRAMES = 120;
  private static final int FRAMES_PER_PHOTO = 25;

  private final List<ImageFrame> scene = SyntheticRecordings.generate(1, SCENE_FRAMES);
  private final List<ImageSamples.Valid> photos = ImageSamples.createFormatSamples();
  private long visitorCount;

  public static void main(String[] counts) {
    SoakRunner soak = new SoakRunner();
    try (EmotionRecognizer recognizer = EmotionRecognizer.create()) {
      int frames = Integer.parseInt(counts[0]);
      measure("frames", frames, 2 * SCENE_FRAMES, frame -> soak.push(recognizer, frame));
    }
    System.out.println("visitors " + soak.visitorCount);
    // Until it is full, this starts a new thread for each task.
    ExecutorService threads = Executors.newFixedThreadPool(8);
    try {
      measure(
          "recognizers",
          Integer.parseInt(counts[1]),
          5,
          round -> CompletableFuture.runAsync(() -> soak.openAndClose(round), threads).join());
    } finally {
      threads.shutdown();
    }
  }

  private static void measure(String name, int count, int minWarmUpCount, IntConsumer step) {
    int warmUpCount = Math.max(minWarmUpCount, count / 20);
    long start = 0;
    for (int i = 0; i < warmUpCount + count; i++) {
      start = i == warmUpCount ? Pointer.physicalBytes() : start;
      step.accept(i);
    }
    System.out.println(
        count + " " + name + ", growth in KB: " + (Pointer.physicalBytes() - start) / 1024);
  }

  private void push(EmotionRecognizer recognizer, int frame) {
    Duration time = Duration.ofMillis(100L * frame);
    for (EmotionScores scores : recognizer.pushAll(scene.get(frame % SCENE_FRAMES).at(time))) {
      visitorCount = Math.max(visitorCount, scores.face().orElseThrow().id());
    }
    if (frame % FRAMES_PER_PHOTO == 0) {
      recognizer.analyze(decodePhoto(frame / FRAMES_PER_PHOTO));
    }
  }

  private void openAndClose(int round) {
    try (EmotionRecognizer recognizer = EmotionRecognizer.create()) {
      recognizer.push(scene.get(0));
      recognizer.analyze(decodePhoto(round));
    }
  }

  private ImageFrame decodePhoto(int round) {
    return ImageFrame.decode(photos.get(round % photos.size()).bytes());
  }
}
