package dev.mien.benchmarks.stream;

import dev.mien.ImageFrame;
import dev.mien.benchmarks.render.CameraSimulator;
import dev.mien.benchmarks.support.ModelOption;
import dev.mien.stream.EmotionStream;
import dev.mien.stream.Visit;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;

/**
 * A chatbot that sends live frames seconds apart. Stall detection uses the system clock, so it
 * sleeps.
 */
final class LowRateClient {
  private static final int FRAME_COUNT = 3;
  private static final int BATCH_SIZE = 20;

  private final List<Visit> visits = new CopyOnWriteArrayList<>();
  private final CameraSimulator camera;
  private final EmotionStream stream;
  private long nextFrameNanos = System.nanoTime();

  private LowRateClient(ModelOption model, PhotoPair person) {
    camera = PhotoPair.createCamera(person.posed());
    stream =
        EmotionStream.of(
            model.createBuilder().maxFaces(1).build(), StreamResult.createVisitCollector(visits));
  }

  /** Returns how many people make one visit, and have a mood. */
  static long countPassed(ModelOption model, List<PhotoPair> people, Duration frameInterval) {
    long passed = 0;
    for (int from = 0; from < people.size(); from += BATCH_SIZE) {
      List<LowRateClient> clients =
          people.stream()
              .skip(from)
              .limit(BATCH_SIZE)
              .map(person -> new LowRateClient(model, person))
              .toList();
      for (int frame = 0; frame < FRAME_COUNT; frame++) {
        for (LowRateClient client : clients) {
          client.sendFrame(frame, frameInterval);
        }
      }
      passed += clients.stream().filter(LowRateClient::closeAndCheck).count();
    }
    return passed;
  }

  private void sendFrame(int frame, Duration frameInterval) {
    while (nextFrameNanos - System.nanoTime() > 0) {
      LockSupport.parkNanos(nextFrameNanos - System.nanoTime());
    }
    nextFrameNanos = System.nanoTime() + frameInterval.toNanos();
    stream.push(ImageFrame.of(camera.renderFrame(frame)));
  }

  private boolean closeAndCheck() {
    boolean hasMood = stream.mood(Duration.ofSeconds(5)).top().isPresent();
    stream.close();
    return hasMood && visits.size() == 1;
  }
}
