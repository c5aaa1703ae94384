package dev.mien.benchmarks.stream;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.stream.EmotionStream;
import dev.mien.stream.Mood;
import dev.mien.stream.StreamListener;
import dev.mien.stream.Visit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/**
 * The output of a stream for one frame sequence.
 *
 * @param faces those of each frame
 * @param primaryIds the main person after each frame
 * @param mood that of the whole sequence, at its end
 */
record StreamResult(
    List<List<EmotionScores>> faces, List<OptionalLong> primaryIds, Mood mood, List<Visit> visits) {
  static StreamResult record(EmotionRecognizer.Builder builder, FrameSequence sequence) {
    List<List<EmotionScores>> faces = new ArrayList<>();
    List<OptionalLong> primaryIds = new ArrayList<>();
    List<Visit> visits = new ArrayList<>();
    EmotionRecognizer recognizer = builder.build();
    try (EmotionStream stream = EmotionStream.of(recognizer, createVisitCollector(visits))) {
      for (int frame = 0; frame < sequence.length(); frame++) {
        faces.add(stream.push(sequence.getFrame(frame)));
        primaryIds.add(recognizer.mainFaceId());
      }
      return new StreamResult(faces, primaryIds, stream.mood(Duration.ofMinutes(1)), visits);
    }
  }

  static StreamListener createVisitCollector(List<Visit> visits) {
    return new StreamListener() {
      @Override
      public void left(Visit visit) {
        visits.add(visit);
      }
    };
  }

  List<EmotionScores> getLastFaces() {
    return faces.get(faces.size() - 1);
  }

  int getMaxFaceCount() {
    return faces.stream().mapToInt(List::size).max().orElse(0);
  }

  /**
   * Returns whether {@code placedFace} is the primary face at the end, and the mood is that of
   * their visit.
   */
  boolean endsWithPrimary(SceneRenderer.PlacedFace placedFace) {
    long main = primaryIds.get(primaryIds.size() - 1).orElse(0);
    return getLastFaces().stream()
            .anyMatch(
                scores -> placedFace.matches(scores) && scores.face().orElseThrow().id() == main)
        && mood.top().isPresent()
        && visits.stream().anyMatch(visit -> visit.faceId() == main && visit.mood().equals(mood));
  }
}
