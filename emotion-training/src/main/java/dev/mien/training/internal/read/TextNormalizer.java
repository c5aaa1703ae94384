package dev.mien.training.internal.read;

import dev.mien.Emotion;
import dev.mien.training.data.Label;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;

/** Normalizes labels, headings and person names that users typed. */
public final class TextNormalizer {
  // At up to 4 UTF-8 bytes per character, a label fits the 255-byte limit of a model file.
  private static final int MAX_LABEL_LENGTH = 60;

  private TextNormalizer() {}

  /** Returns {@code text} in NFKC and lower case, with whitespace collapsed. */
  static String normalizeForComparison(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC)
        .replaceAll("\\p{Cf}", "")
        .replaceAll("\\s+", " ")
        .strip()
        .toLowerCase(Locale.ROOT);
  }

  /**
   * Returns {@code text} in NFC and lower case, with whitespace collapsed. Compatibility characters
   * are kept, because programs look a label up by its spelling.
   */
  static String normalizeSpelling(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC)
        // Zero-width joiners and non-joiners are part of emoji, and of Persian and Indic words.
        .replaceAll("[\\p{Cf}&&[^\\u200c\\u200d]]", "")
        .replaceAll("[\\h\\v\\p{Cc}]+", " ")
        .strip()
        .codePoints()
        .map(Character::toLowerCase)
        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
        .toString();
  }

  /** Returns normalized {@code text} without whitespace and punctuation. */
  static String toKey(String text) {
    return normalizeForComparison(text).replaceAll("[\\s_.!-]", "");
  }

  static Optional<String> toPersonId(String text) {
    return Optional.of(normalizeForComparison(text)).filter(name -> !name.isEmpty());
  }

  /** Returns the canonical name of a label, as {@link Label#of(String)} specifies. */
  public static String toLabelName(String text) {
    String name =
        Emotion.ofLabel(toKey(text))
            .map(Emotion::label)
            .orElse(normalizeSpelling(text).replaceFirst("(?<=\\p{L})[.!]+$", ""));
    if (name.isEmpty() || name.length() > MAX_LABEL_LENGTH) {
      throw new IllegalArgumentException(
          "Expected a label of 1 to " + MAX_LABEL_LENGTH + " characters, but got \"" + text + "\"");
    }
    return name.equals("contemptuous") ? "contempt" : name;
  }

  /** Returns {@code name} without a numeric prefix such as that of {@code 0_happy}. */
  static String stripNumericPrefix(String name) {
    return name.replaceFirst("^\\d+[\\s._)-]+(?=\\p{L})", "");
  }
}
