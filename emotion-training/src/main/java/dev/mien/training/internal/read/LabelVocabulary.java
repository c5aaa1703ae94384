package dev.mien.training.internal.read;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.mien.Emotion;
import dev.mien.training.data.Label;
import dev.mien.training.data.Skipped;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Maps the raw label text of one data set to labels. The mapping depends on which other labels
 * occur.
 */
final class LabelVocabulary {
  private static final String CONTEMPT = "contempt";
  private static final Set<String> MISSING_VALUES =
      Set.of(
          "", "-", "?", "n/a", "#n/a", "na", "nan", "null", "unknown", "unlabelled", "unlabeled");

  /** The raw text of a label, and its location for error messages. */
  record Occurrence(String text, String location) {}

  private final Map<String, String> namesByText = new HashMap<>();
  private final Map<String, Long> counts = new TreeMap<>();
  private final Set<String> declaredLabels;

  /**
   * Builds the vocabulary from {@code occurrences}.
   *
   * @param declaredLabels the only labels that may occur, which are exempt from typo detection;
   *     empty to allow any
   * @throws IOException if a label is probably a typo or is not declared; the message names its
   *     location
   */
  LabelVocabulary(List<Occurrence> occurrences, Set<String> declaredLabels) throws IOException {
    this.declaredLabels = declaredLabels;
    Map<String, List<Occurrence>> byText =
        occurrences.stream().collect(groupingBy(Occurrence::text, LinkedHashMap::new, toList()));
    boolean keepsNumericPrefix = isNumericPrefixSignificant(byText.keySet());
    for (List<Occurrence> group : byText.values()) {
      Occurrence first = group.get(0);
      String name = normalizeName(first, keepsNumericPrefix);
      if (declaredLabels.contains(name) || !MISSING_VALUES.contains(name)) {
        namesByText.put(first.text, name);
        counts.merge(name, (long) group.size(), Long::sum);
      }
    }
    for (List<Occurrence> group : byText.values()) {
      validate(group.get(0));
    }
  }

  /** Returns the label for {@code text}; empty if its samples are to be skipped. */
  Optional<Label> findLabel(String text) {
    return Optional.ofNullable(namesByText.get(text))
        .filter(name -> !isExcluded(name))
        .map(Label::of);
  }

  /** Returns the reason that {@link #findLabel} is empty for {@code text}. */
  Skipped.Reason getSkipReason(String text) {
    return namesByText.containsKey(text) ? Skipped.Reason.CONTEMPT : Skipped.Reason.UNLABELLED;
  }

  /**
   * Returns whether {@code name} is an undeclared contempt label to be skipped. Many data sets add
   * it to the seven emotions, and the bundled model cannot be evaluated on it.
   */
  private boolean isExcluded(String name) {
    return name.equals(CONTEMPT)
        && !declaredLabels.contains(name)
        && (!declaredLabels.isEmpty()
            || counts.keySet().stream().filter(not(Emotion.LABELS::contains)).count() == 1);
  }

  /**
   * Returns whether numeric prefixes distinguish labels, as in {@code 1_star} and {@code 2_star}.
   * In {@code 0_happy}, the prefix only sorts the directories.
   */
  private static boolean isNumericPrefixSignificant(Set<String> texts) {
    List<String> numbered =
        texts.stream()
            .map(TextNormalizer::normalizeSpelling)
            .filter(text -> !TextNormalizer.stripNumericPrefix(text).equals(text))
            .distinct()
            .toList();
    return numbered.stream().map(TextNormalizer::stripNumericPrefix).distinct().count()
        < numbered.size();
  }

  private String normalizeName(Occurrence occurrence, boolean keepsNumericPrefix)
      throws IOException {
    String text = TextNormalizer.normalizeSpelling(occurrence.text);
    try {
      return text.isEmpty()
          ? text
          : TextNormalizer.toLabelName(
              keepsNumericPrefix || declaredLabels.contains(text)
                  ? text
                  : TextNormalizer.stripNumericPrefix(text));
    } catch (IllegalArgumentException e) {
      throw new IOException(occurrence.location + ": " + e.getMessage(), e);
    }
  }

  private void validate(Occurrence occurrence) throws IOException {
    String name = namesByText.get(occurrence.text);
    if (name == null || declaredLabels.contains(name) || isExcluded(name)) {
      return;
    }
    String messagePrefix = occurrence.location + ": unknown label \"" + occurrence.text + "\". ";
    if (!declaredLabels.isEmpty()) {
      throw new IOException(messagePrefix + "Expected one of " + declaredLabels);
    }
    Optional<String> correction =
        Emotion.LABELS.contains(name)
            ? Optional.empty()
            : TypoDetector.findCorrection(name, counts);
    if (correction.isPresent()) {
      throw new IOException(
          messagePrefix
              + "Did you mean \""
              + correction.get()
              + "\"? If it is a separate label, list all labels with --labels");
    }
  }
}
