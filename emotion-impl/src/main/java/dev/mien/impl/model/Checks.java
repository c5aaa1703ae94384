package dev.mien.impl.model;

/** Validates a model's values. Each failure is an {@link IllegalArgumentException}. */
public final class Checks {
  private Checks() {}

  /** Throws with {@code message} unless {@code condition} holds. */
  public static void require(boolean condition, String message) {
    if (!condition) {
      throw new IllegalArgumentException(message);
    }
  }

  /** Throws unless the parameter {@code name} is between {@code min} and {@code max}, inclusive. */
  public static void requireInRange(String name, Number value, Number min, Number max) {
    if (!(value.doubleValue() >= min.doubleValue() && value.doubleValue() <= max.doubleValue())) {
      throw new IllegalArgumentException(
          name + " must be in [" + min + ", " + max + "], but was " + value);
    }
  }

  /** Throws unless the parameter {@code name} is positive and finite. */
  public static void requirePositive(String name, double value) {
    if (!(value > 0 && Double.isFinite(value))) {
      throw new IllegalArgumentException(name + " must be positive and finite, but was " + value);
    }
  }
}
