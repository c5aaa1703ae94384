package dev.mien;

import java.util.Locale;

/**
 * A movement of the head, which {@link EmotionScores#gesture} reports. What it means differs
 * between cultures, and people also nod while they talk.
 */
public enum Gesture {
  /** The head moves up and down. */
  NOD,
  /** The head turns from side to side. */
  SHAKE;

  /** Returns the name in lower case, as JSON and the command line use it. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
