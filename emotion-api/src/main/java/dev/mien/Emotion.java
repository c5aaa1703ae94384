package dev.mien;

import static java.util.stream.Collectors.toUnmodifiableList;
import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The expressions that the bundled model distinguishes. Each names how a face looks, not what a
 * person feels.
 */
public enum Emotion {
  ANGER,
  DISGUST,
  FEAR,
  HAPPINESS,
  NEUTRAL,
  SADNESS,
  SURPRISE;

  /** The {@link #label} of each, in order. */
  public static final List<String> LABELS =
      Arrays.stream(values()).map(Emotion::label).collect(toUnmodifiableList());

  private static final Map<String, Emotion> BY_SYNONYM =
      Arrays.stream(values())
          .flatMap(emotion -> emotion.words().map(word -> Map.entry(word, emotion)))
          .collect(toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

  private final String label = name().toLowerCase(Locale.ROOT);

  /**
   * Returns the emotion that a word denotes, ignoring case: its {@link #label}, or a synonym such
   * as {@code happy}. It is empty for any other label.
   */
  public static Optional<Emotion> ofLabel(String word) {
    return Optional.ofNullable(BY_SYNONYM.get(word.toLowerCase(Locale.ROOT)));
  }

  /** Returns the name in lower case, as models, JSON and the command line use it. */
  public String label() {
    return label;
  }

  /** Returns every word that {@link #ofLabel} accepts for this emotion. */
  public Stream<String> words() {
    return switch (this) {
      case ANGER -> Stream.of(label, "angry", "ang", "mad");
      case DISGUST -> Stream.of(label, "disgusted", "dis");
      case FEAR -> Stream.of(label, "fearful", "fea", "afraid", "scared", "frightened");
      case HAPPINESS -> Stream.of(label, "happy", "hap", "joy", "joyful", "smile", "smiling");
      case NEUTRAL -> Stream.of(label, "neutrality", "neu");
      case SADNESS -> Stream.of(label, "sad", "unhappy");
      case SURPRISE -> Stream.of(label, "surprised", "sur", "surprize");
    };
  }
}
