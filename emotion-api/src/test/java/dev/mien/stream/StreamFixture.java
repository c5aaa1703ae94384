package dev.mien.stream;

import static dev.mien.stream.FakeRecognizer.createFrame;

import dev.mien.EmotionScores;
import dev.mien.stream.FakeRecognizer.Person;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;

/** A stream on a fake recognizer and a fake clock, which never stalls. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class StreamFixture {
  final FakeRecognizer recognizer = new FakeRecognizer();
  final RecordingListener listener = new RecordingListener();
  final EmotionStream stream =
      new EmotionStream(recognizer, listener, Duration.ofDays(1), recognizer.clockNanos::get);

  private long scriptMillis;

  @AfterEach
  void closeStream() {
    listener.onEvent = event -> {};
    stream.close();
  }

  void pushRecorded(long millis, Person... visibleFaces) {
    recognizer.visibleFaces = List.of(visibleFaces);
    stream.push(createFrame(0).at(Duration.ofMillis(millis)));
  }

  /** Pushes {@code frameCount} recorded frames of face 1, 100 ms apart, after those before. */
  void pushScripted(int frameCount, EmotionScores.Builder scores) {
    recognizer.scripted = scores;
    for (int i = 0; i < frameCount; i++, scriptMillis += 100) {
      pushRecorded(scriptMillis, FakeRecognizer.createPerson(1, null));
    }
  }

  void pushLive(long millis, Person... visibleFaces) {
    setClock(millis);
    recognizer.visibleFaces = List.of(visibleFaces);
    stream.push(createFrame(0));
  }

  void setClock(long millis) {
    recognizer.clockNanos.set(Duration.ofMillis(millis).toNanos());
  }
}
