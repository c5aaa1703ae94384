package dev.mien.cli.report;

import dev.mien.Action;
import dev.mien.EmotionScores;
import dev.mien.Gesture;
import dev.mien.stream.Mood;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The signals that the report shows beside the labels, and their headings. */
final class Signals {
  /**
   * A signal that lasts for some time.
   *
   * @param getStrength its value in one frame, in [0, 1]
   * @param getTime its duration within a mood
   */
  record Signal(
      String name, ToDoubleFunction<EmotionScores> getStrength, Function<Mood, Duration> getTime) {}

  static final List<Signal> TIMED =
      List.of(
          new Signal("Looking", scores -> scores.isLookingAtCamera() ? 1 : 0, Mood::timeLooking),
          new Signal("Talking", scores -> scores.isTalking() ? 1 : 0, Mood::timeTalking),
          createSignal("Smile", Action.SMILE),
          createSignal("Frown", Action.BROW_LOWER),
          createSignal("Brows up", Action.BROW_RAISE));

  static final String RATE_SUFFIX = "/min";

  private Signals() {}

  /**
   * Returns the headings of {@link Totals#metrics}, with {@code gestureSuffix} after a gesture's.
   */
  static List<String> listHeadings(String gestureSuffix) {
    return Stream.concat(
            TIMED.stream().map(Signal::name),
            Stream.of(Gesture.values()).map(gesture -> getName(gesture) + gestureSuffix))
        .toList();
  }

  static String getName(Gesture gesture) {
    return switch (gesture) {
      case NOD -> "Nods";
      case SHAKE -> "Shakes";
    };
  }

  private static Signal createSignal(String name, Action action) {
    return new Signal(name, scores -> scores.get(action), mood -> mood.timeInAction(action));
  }
}
