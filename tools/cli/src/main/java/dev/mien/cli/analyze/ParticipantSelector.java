package dev.mien.cli.analyze;

import dev.mien.EmotionScores;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/**
 * Decides by majority vote which faces of a video are its participant's: those that were the main
 * face in most of their frames. A bystander who is briefly alone in view does not qualify.
 */
final class ParticipantSelector {
  /** For each face id, its frames as the main face minus its other frames. */
  private final Map<Long, Long> voteMargins = new HashMap<>();

  /** Counts a frame's votes, and returns {@code mainFaceId} if that face is the participant's. */
  OptionalLong update(List<EmotionScores> faces, OptionalLong mainFaceId) {
    for (EmotionScores scores : faces) {
      long id = scores.face().orElseThrow().id();
      voteMargins.merge(id, mainFaceId.equals(OptionalLong.of(id)) ? 1L : -1L, Long::sum);
    }
    return mainFaceId.stream().filter(this::isParticipant).findFirst();
  }

  boolean isParticipant(long faceId) {
    return voteMargins.getOrDefault(faceId, 0L) > 0;
  }
}
