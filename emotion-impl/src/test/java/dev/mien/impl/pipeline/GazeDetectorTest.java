package dev.mien.impl.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GazeDetectorTest {
  /** Takes a character for each frame, with "o" for one that faces the camera. */
  private static String debounce(String frames, double intervalSeconds) {
    GazeDetector detector = new GazeDetector();
    StringBuilder output = new StringBuilder();
    for (int i = 0; i < frames.length(); i++) {
      output.append(detector.update(i * intervalSeconds, frames.charAt(i) == 'o') ? 'o' : '.');
    }
    return output.toString();
  }

  @Test
  void acceptsFirstFrameImmediately() {
    assertThat(debounce("o", 0.1) + debounce(".", 0.1)).isEqualTo("o.");
  }

  @Test
  void ignoresBlinksAndBriefGlances() {
    assertThat(debounce("oo...oo.o.oo", 0.1)).isEqualTo("oooooooooooo");
    assertThat(debounce("..o...o.o...", 0.1)).isEqualTo("............");
  }

  @Test
  void followsSustainedChange() {
    assertThat(debounce("oo.......oooo", 0.1)).isEqualTo("oooooo....ooo");
  }

  @Test
  void acceptsEveryFrameAtLowFrameRate() {
    assertThat(debounce("o.oo..o", 1)).isEqualTo("o.oo..o");
  }
}
