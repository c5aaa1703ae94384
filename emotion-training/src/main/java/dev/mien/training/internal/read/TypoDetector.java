package dev.mien.training.internal.read;

import dev.mien.Emotion;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Detects labels at a Damerau-Levenshtein distance of 1 from another label or an emotion. */
final class TypoDetector {
  // Shorter words are too often one edit apart: "bad" is not a typo of "sad".
  private static final int MIN_WORD_LENGTH = 4;
  private static final int MIN_UNUSED_WORD_LENGTH = 5;
  private static final int MIN_FREQUENCY_RATIO = 4;

  // The enumerator of a series, as in "level 1" and "group a".
  private static final Pattern ENUMERATOR =
      Pattern.compile("[\\p{N}+]|-(?=\\p{N})|(?<!\\p{L})\\p{L}(?!\\p{L})");

  private TypoDetector() {}

  /**
   * Returns the probable intended spelling of {@code label}: another label, or a synonym of an
   * emotion.
   *
   * @param counts the number of occurrences of each label
   */
  static Optional<String> findCorrection(String label, Map<String, Long> counts) {
    long labelCount = counts.getOrDefault(label, 0L);
    Set<String> labels = new TreeSet<>(counts.keySet());
    labels.addAll(Emotion.LABELS);
    for (String other : labels) {
      long count = counts.getOrDefault(other, 0L);
      Optional<Emotion> emotion = Emotion.ofLabel(other);
      // Of two custom labels, the less frequent one is the typo.
      if (emotion.isEmpty() && count < labelCount) {
        continue;
      }
      for (String word : emotion.map(it -> it.words().toList()).orElse(List.of(other))) {
        // The first letter is rarely mistyped, and often distinguishes words: "tired", "wired".
        boolean isPlausible =
            word.charAt(0) == label.charAt(0) || count >= MIN_FREQUENCY_RATIO * labelCount;
        if (isPlausible
            && (count > 0 || word.length() >= MIN_UNUSED_WORD_LENGTH)
            && areOneEditApart(label, word)) {
          return Optional.of(word);
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Returns whether one insertion, deletion, substitution or adjacent transposition separates the
   * words.
   */
  private static boolean areOneEditApart(String word, String other) {
    int prefixLength = Arrays.mismatch(word.toCharArray(), other.toCharArray());
    if (prefixLength < 0 || !findEnumerators(word).equals(findEnumerators(other))) {
      return false;
    }
    int suffixLength = 0;
    while (prefixLength + suffixLength < Math.min(word.length(), other.length())
        && word.charAt(word.length() - 1 - suffixLength)
            == other.charAt(other.length() - 1 - suffixLength)) {
      suffixLength++;
    }
    String removed = word.substring(prefixLength, word.length() - suffixLength);
    String inserted = other.substring(prefixLength, other.length() - suffixLength);
    return Math.max(removed.length(), inserted.length()) == 1
        ? Math.max(word.length(), other.length()) >= MIN_WORD_LENGTH
        : removed.length() == 2 && removed.contentEquals(new StringBuilder(inserted).reverse());
  }

  private static List<String> findEnumerators(String label) {
    return ENUMERATOR.matcher(label).results().map(MatchResult::group).toList();
  }
}
