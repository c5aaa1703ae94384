package dev.mien;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The capabilities and provenance of a recognizer's model. Immutable.
 *
 * @param labels those that it scores, in the order of {@link EmotionScores#labels}
 * @param wrappers those that it has a classifier for
 * @param defaultWrapper the one that it uses unless the builder names another
 * @param finder the name of the finder that it was trained with
 * @param provenance its data, settings and scores as recorded during training, sorted by key. They
 *     are informational: the keys may differ between models.
 */
public record ModelInfo(
    List<String> labels,
    List<Wrapper> wrappers,
    Wrapper defaultWrapper,
    String finder,
    Map<String, String> provenance) {
  /** Copies the collections. */
  public ModelInfo {
    labels = List.copyOf(labels);
    wrappers = List.copyOf(wrappers);
    requireNonNull(defaultWrapper, "defaultWrapper");
    requireNonNull(finder, "finder");
    provenance = Collections.unmodifiableMap(new TreeMap<>(provenance));
  }
}
