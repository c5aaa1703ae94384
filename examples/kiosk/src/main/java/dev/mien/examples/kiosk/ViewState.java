package dev.mien.examples.kiosk;

import dev.mien.EmotionScores;
import dev.mien.stream.Visit;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable snapshot of what the window shows, which can be passed between threads.
 *
 * @param faces those in the image
 * @param main the primary face, if it is in view
 * @param timeline the main face of each recent frame, oldest first
 */
record ViewState(
    @Nullable BufferedImage image,
    List<EmotionScores> faces,
    @Nullable EmotionScores main,
    List<EmotionScores> timeline,
    String prompt,
    @Nullable Visit lastVisit) {
  static final Duration TIMELINE_LENGTH = Duration.ofSeconds(15);
  static final ViewState WAITING =
      new ViewState(null, List.of(), null, List.of(), "Waiting for the camera", null);
}
