package dev.mien.stream;

import static dev.mien.internal.JsonObject.toSeconds;

import dev.mien.Action;
import dev.mien.Emotion;
import dev.mien.EmotionScores;
import dev.mien.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Writes the sentence of {@link EmotionStream#describe}. Its phrases never name a feeling. */
final class PromptFormatter {
  /** A predicate in the past and the present tense. */
  private record Phrase(String past, String present) {
    static Phrase ofExpression(String expression) {
      return new Phrase("had " + expression, "has " + expression);
    }
  }

  private static final Phrase SMILE = new Phrase("smiled", "is smiling");
  private static final Map<Action, Phrase> ACTION_PHRASES =
      Map.of(
          Action.SMILE, SMILE,
          Action.BROW_LOWER, new Phrase("frowned", "is frowning"),
          Action.BROW_RAISE, new Phrase("raised their eyebrows", "has raised eyebrows"));

  // A label comes from a model file. Without quotes, brackets, sentence punctuation and control
  // characters, it can neither leave its quotation nor act as markup or a template variable.
  private static final Pattern UNSAFE_CHARACTERS =
      Pattern.compile("[^\\p{L}\\p{M}\\p{N}\\p{So}'_/+-]+");
  private static final int MAX_LABEL_CODE_POINTS = 40;

  private PromptFormatter() {}

  /** {@code latestScores} is empty if no frames are arriving. */
  static String format(Mood mood, Optional<EmotionScores> latestScores) {
    Map<Phrase, Duration> durations = collectDurations(mood);
    List<String> predicates = new ArrayList<>();
    durations.forEach((phrase, duration) ->
        predicates.add(
            phrase.past + " for " + Math.max(1, Math.round(toSeconds(duration))) + " s"));
    mood.gestures()
        .forEach((gesture, count) ->
            predicates.add(
                switch (gesture) {
                      case NOD -> "nodded";
                      case SHAKE -> "shook their head";
                    }
                    + (count == 1 ? "" : " " + count + " times")));

    if (latestScores.isEmpty()) {
      return formatUnread(predicates, "no face is in view: no camera frames are arriving");
    }
    EmotionScores scores = latestScores.get();
    if (scores.status() != Status.OK) {
      return formatUnread(predicates, describeStatus(scores.status()));
    }
    String label = scores.label().orElseThrow();
    Phrase current = getPhrase(label);
    boolean isNeutral = scores.top().equals(Optional.of(Emotion.NEUTRAL));
    if (isNeutral ? predicates.isEmpty() : !durations.containsKey(current)) {
      predicates.add(current.present);
    }
    predicates.add((scores.isLookingAtCamera() ? "is" : "is not") + " looking at the camera");
    return "The user " + joinPredicates(predicates) + ".";
  }

  /** A smile is both a label and an action, and is given once, with the longer duration. */
  private static Map<Phrase, Duration> collectDurations(Mood mood) {
    Map<Phrase, Duration> durations = new LinkedHashMap<>();
    mood.expressions().forEach(label -> durations.put(getPhrase(label), mood.timeInLabel(label)));
    mood.actionTimes()
        .forEach((action, duration) ->
            Optional.ofNullable(ACTION_PHRASES.get(action))
                .ifPresent(phrase ->
                    durations.merge(phrase, duration, (a, b) -> Collections.max(List.of(a, b)))));
    return durations;
  }

  private static Phrase getPhrase(String label) {
    return Emotion.ofLabel(label)
        .map(PromptFormatter::getPhrase)
        .orElseGet(() -> Phrase.ofExpression("the expression labelled " + quoteLabel(label)));
  }

  private static Phrase getPhrase(Emotion emotion) {
    return switch (emotion) {
      case ANGER -> new Phrase("scowled", "is scowling");
      case DISGUST -> new Phrase("grimaced", "is grimacing");
      case FEAR -> Phrase.ofExpression("a strained, wide-eyed expression");
      case HAPPINESS -> SMILE;
      case NEUTRAL -> Phrase.ofExpression("a neutral expression");
      case SADNESS -> Phrase.ofExpression("a drooping expression");
      case SURPRISE -> Phrase.ofExpression("a wide-eyed expression");
    };
  }

  private static String quoteLabel(String label) {
    String text = UNSAFE_CHARACTERS.matcher(label).replaceAll(" ").strip();
    int[] codePoints = text.codePoints().limit(MAX_LABEL_CODE_POINTS).toArray();
    return '"' + new String(codePoints, 0, codePoints.length) + '"';
  }

  private static String describeStatus(Status status) {
    return switch (status) {
      case OK -> throw new AssertionError(status);
      case NO_FACE -> "no face is in view";
      case TOO_SMALL -> "the face in view is too small to read";
      case TOO_DARK -> "the face in view is too dark to read";
      case BLURRED -> "the face in view is too blurred to read";
      case TURNED_AWAY -> "the face in view is turned away";
      case OUT_OF_FRAME -> "the face in view is partly outside the frame";
      case COVERED -> "the face in view is covered";
    };
  }

  private static String formatUnread(List<String> predicates, String reason) {
    return predicates.isEmpty()
        ? Character.toUpperCase(reason.charAt(0)) + reason.substring(1) + "."
        : "The user " + joinPredicates(predicates) + ", but now " + reason + ".";
  }

  private static String joinPredicates(List<String> predicates) {
    int count = predicates.size();
    return count <= 2
        ? String.join(" and ", predicates)
        : String.join(", ", predicates.subList(0, count - 1)) + ", and " + predicates.getLast();
  }
}
