package dev.mien;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Selects how the classifier's input is built from a person's recent feature vectors. Below, {@code
 * U(t)} is the feature vector at step {@code t}, a step is 1/8 s of frame time, and {@code N} is
 * the person's resting face. Every wrapper produces scores from the first frame.
 *
 * <p>Add one of your own through {@link dev.mien.spi.FeatureWrapper}.
 */
public final class Wrapper {
  /** {@code U(t)}: each frame on its own. */
  public static final Wrapper STATIC = named("static");

  /** {@code U(t) − N}: the change from the resting face. */
  public static final Wrapper STATIC_DIFFERENTIAL = named("static-differential");

  /** {@code U(t−9) … U(t)}: the last ten steps. */
  public static final Wrapper SEQUENTIAL = named("sequential");

  /** {@code U(t−9) − N … U(t) − N}: the last ten steps, as changes from the resting face. */
  public static final Wrapper SEQUENTIAL_DIFFERENTIAL = named("sequential-differential");

  /** {@code U(t)}, {@code U(t) − U(t−1)} and {@code U(t) − U(t−3)}: the face and its motion. */
  public static final Wrapper TEMPORAL_DIFFERENTIAL = named("temporal-differential");

  private final String name;

  private Wrapper(String name) {
    this.name = name;
  }

  /**
   * Returns the wrapper with this name, ignoring case and reading {@code _} as {@code -}. Whether
   * it exists is checked by {@link EmotionRecognizer.Builder#build}.
   *
   * @throws IllegalArgumentException unless the name is made of letters, digits and hyphens
   */
  public static Wrapper named(String name) {
    String normalized = name.strip().toLowerCase(Locale.ROOT).replace('_', '-');
    if (!normalized.matches("[a-z0-9][a-z0-9-]*")) {
      throw new IllegalArgumentException(
          "Expected a wrapper name of letters, digits and hyphens, but got \"" + name + "\"");
    }
    return new Wrapper(normalized);
  }

  /** Returns the name in lower case, such as {@code static-differential}. */
  @JsonValue
  public String name() {
    return name;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Wrapper that && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
