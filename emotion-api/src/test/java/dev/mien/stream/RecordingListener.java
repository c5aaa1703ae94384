package dev.mien.stream;

import dev.mien.Action;
import dev.mien.Emotion;
import dev.mien.EmotionScores;
import dev.mien.Gesture;
import dev.mien.ImageFrame;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** Records every callback. */
final class RecordingListener implements StreamListener {
  final List<String> events = new CopyOnWriteArrayList<>();
  final Set<Thread> threads = ConcurrentHashMap.newKeySet();
  final BlockingQueue<Visit> visits = new LinkedBlockingQueue<>();
  final BlockingQueue<Integer> grayLevels = new LinkedBlockingQueue<>();
  final BlockingQueue<Throwable> failures = new LinkedBlockingQueue<>();
  volatile Consumer<String> onEvent = event -> {};

  @Override
  public void arrived(EmotionScores first) {
    recordEvent(first.face().orElseThrow().id() + " arrived " + first.time().toMillis());
  }

  @Override
  public void expressionStarted(long faceId, Emotion emotion, Duration time) {
    recordEvent(faceId + " +" + emotion + " " + time.toMillis());
  }

  @Override
  public void expressionEnded(long faceId, Emotion emotion, Duration time) {
    recordEvent(faceId + " -" + emotion + " " + time.toMillis());
  }

  @Override
  public void actionStarted(long faceId, Action action, Duration time) {
    recordEvent(faceId + " +" + action + " " + time.toMillis());
  }

  @Override
  public void actionEnded(long faceId, Action action, Duration time) {
    recordEvent(faceId + " -" + action + " " + time.toMillis());
  }

  @Override
  public void gestureDetected(long faceId, Gesture gesture, Duration time) {
    recordEvent(faceId + " " + gesture + " " + time.toMillis());
  }

  @Override
  public void left(Visit visit) {
    try {
      recordEvent(visit.faceId() + " left " + visit.end().toMillis());
    } finally {
      visits.add(visit);
    }
  }

  @Override
  public void frameRead(ImageFrame frame, List<EmotionScores> faces) {
    grayLevels.add(FakeRecognizer.readGrayLevel(frame));
  }

  @Override
  public void failed(Throwable failure) {
    failures.add(failure);
  }

  private void recordEvent(String event) {
    events.add(event);
    threads.add(Thread.currentThread());
    onEvent.accept(event);
  }
}
