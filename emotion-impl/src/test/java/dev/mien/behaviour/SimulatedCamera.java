package dev.mien.behaviour;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import java.util.ArrayList;
import java.util.List;

/** Pushes scenes to a recognizer at a constant frame rate. */
final class SimulatedCamera implements AutoCloseable {
  final EmotionRecognizer recognizer;
  private final int framesPerSecond;
  private int frameIndex;

  SimulatedCamera() {
    this(EmotionRecognizer.builder(), 30);
  }

  SimulatedCamera(EmotionRecognizer.Builder builder, int framesPerSecond) {
    this.recognizer = builder.build();
    this.framesPerSecond = framesPerSecond;
  }

  static long getFaceId(EmotionScores scores) {
    return scores.face().orElseThrow().id();
  }

  /**
   * Pushes {@code scene} for {@code seconds}, and returns the primary face's scores in each frame.
   */
  List<EmotionScores> recordScores(SceneImage scene, double seconds) {
    List<EmotionScores> scores = new ArrayList<>();
    for (long remaining = Math.round(seconds * framesPerSecond); remaining > 0; remaining--) {
      scores.add(pushFrame(scene));
    }
    return scores;
  }

  /** Pushes {@code scene} for {@code seconds}, and returns the primary face's last scores. */
  EmotionScores pushFor(SceneImage scene, double seconds) {
    List<EmotionScores> scores = recordScores(scene, seconds);
    return scores.get(scores.size() - 1);
  }

  EmotionScores pushFrame(SceneImage scene) {
    return recognizer.push(scene.toFrameAt((double) frameIndex++ / framesPerSecond));
  }

  List<EmotionScores> pushAllFaces(SceneImage scene) {
    return recognizer.pushAll(scene.toFrameAt((double) frameIndex++ / framesPerSecond));
  }

  @Override
  public void close() {
    recognizer.close();
  }
}
