package dev.mien.impl.model;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** The kinds of feature that a model can use, in the order in which they are joined. */
public enum FeatureSet {
  LANDMARKS,
  DISTANCES,
  AREAS,
  ACTIONS,
  APPEARANCE,
  TEXTURE;

  /**
   * Reads a list such as {@code distances,areas}; {@code geometry} stands for the first three.
   *
   * @throws IllegalArgumentException if a name is unknown
   */
  public static Set<FeatureSet> parse(String list) {
    Set<FeatureSet> sets = EnumSet.noneOf(FeatureSet.class);
    for (String item : list.split(",", -1)) {
      String name = item.strip().toLowerCase(Locale.ROOT);
      if (name.equals("geometry")) {
        sets.addAll(EnumSet.range(LANDMARKS, AREAS));
      } else {
        sets.add(
            Arrays.stream(values())
                .filter(set -> set.toString().equals(name))
                .findFirst()
                .orElseThrow(() ->
                    new IllegalArgumentException(
                        "Unknown features \""
                            + name
                            + "\": expected geometry or one of "
                            + Arrays.toString(values()))));
      }
    }
    return sets;
  }

  /** Returns the list that {@link #parse} reads back. */
  public static String format(Set<FeatureSet> sets) {
    return sets.stream().sorted().map(FeatureSet::toString).collect(Collectors.joining(","));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
