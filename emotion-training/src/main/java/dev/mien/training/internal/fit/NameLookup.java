package dev.mien.training.internal.fit;

import java.util.Collection;
import java.util.Optional;

/** Looks up a value by its string form. */
public final class NameLookup {
  private NameLookup() {}

  /**
   * Returns the element of {@code choices} whose string form is {@code name}, ignoring case.
   *
   * @throws IllegalArgumentException if none matches; the message calls the value a {@code kind}
   */
  public static <T> T find(String kind, String name, Collection<T> choices) {
    return search(name, choices)
        .orElseThrow(() ->
            new IllegalArgumentException(
                "Unknown " + kind + " \"" + name + "\": expected one of " + choices));
  }

  static <T> Optional<T> search(String name, Collection<T> choices) {
    String expected = name.strip().replace('_', '-');
    return choices.stream()
        .filter(choice -> String.valueOf(choice).equalsIgnoreCase(expected))
        .findFirst();
  }
}
