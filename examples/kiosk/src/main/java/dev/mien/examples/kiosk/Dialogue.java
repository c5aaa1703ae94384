package dev.mien.examples.kiosk;

import dev.mien.Emotion;
import dev.mien.EmotionScores;
import dev.mien.Gesture;
import java.time.Duration;

/**
 * The conversation with one visitor: a greeting, a yes-or-no question, and what follows from it.
 */
final class Dialogue {
  static final String QUESTION = "Want to play? Nod for yes, shake for no";

  private static final Duration MESSAGE_DURATION = Duration.ofSeconds(2);

  private enum State {
    GREETING,
    ASKING,
    ACCEPTED,
    DECLINED
  }

  private State state = State.GREETING;
  private Duration stateStart;

  Dialogue(Duration startTime) {
    stateStart = startTime;
  }

  /** People also nod as they talk, so a gesture is an answer only while the question is shown. */
  void acceptGesture(Gesture gesture, Duration time) {
    if (state == State.ASKING) {
      state = gesture == Gesture.NOD ? State.ACCEPTED : State.DECLINED;
      stateStart = time;
    }
  }

  /** Advances to the time of {@code scores}, which must have been read, and returns the prompt. */
  String nextPrompt(EmotionScores scores, boolean frowning) {
    boolean isNewState = scores.time().minus(stateStart).compareTo(MESSAGE_DURATION) < 0;
    if (state == State.GREETING && !isNewState) {
      state = State.ASKING;
    }
    return switch (state) {
      case GREETING -> "Hello, and welcome!";
      case ASKING -> QUESTION;
      case ACCEPTED ->
          isNewState ? "That's a yes. Let's play!" : chooseGamePrompt(scores, frowning);
      case DECLINED -> "That's a no. Enjoy your day!";
    };
  }

  private static String chooseGamePrompt(EmotionScores scores, boolean frowning) {
    if (frowning) {
      return "Need help? Just face the camera and smile";
    }
    if (!scores.isLookingAtCamera()) {
      return "Over here!";
    }
    return scores.top().orElseThrow() == Emotion.HAPPINESS
        ? "What a smile! Now try surprise"
        : "Try a smile";
  }
}
