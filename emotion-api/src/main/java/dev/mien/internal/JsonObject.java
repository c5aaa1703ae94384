package dev.mien.internal;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Typed access to an object that a JSON library has parsed into a map. A missing or invalid value
 * throws an {@link IllegalArgumentException} that names its key.
 */
public final class JsonObject {
  private final Map<?, ?> values;

  /** Wraps {@code values} without copying them. */
  public JsonObject(Map<?, ?> values) {
    this.values = values;
  }

  /** Converts {@code duration} to seconds, the unit of every time in JSON. */
  public static double toSeconds(Duration duration) {
    return NANOSECONDS.convert(duration) / 1e9;
  }

  /** Returns the keys, in the map's order. */
  public List<String> getKeys() {
    return values.keySet().stream().map(String::valueOf).toList();
  }

  /** Returns whether {@code key} has a value other than null. */
  public boolean has(String key) {
    return values.get(key) != null;
  }

  /** Returns a finite number. */
  public double getDouble(String key) {
    if (values.get(key) instanceof Number number && Double.isFinite(number.doubleValue())) {
      return number.doubleValue();
    }
    throw createError(key, "a finite number");
  }

  /** Returns a number with no fractional part. */
  public long getLong(String key) {
    if (values.get(key) instanceof Number number && number.doubleValue() % 1 == 0) {
      return number.longValue();
    }
    throw createError(key, "an integer");
  }

  /** Returns a number with no fractional part, within the range of {@code int}. */
  public int getInt(String key) {
    long value = getLong(key);
    if (value != (int) value) {
      throw createError(key, "a 32-bit integer");
    }
    return (int) value;
  }

  /** Returns a time that is given in seconds. */
  public Duration getDuration(String key) {
    double seconds = getDouble(key);
    if (seconds < 0) {
      throw createError(key, "a non-negative number of seconds");
    }
    return Duration.ofNanos(Math.round(seconds * 1e9));
  }

  /** Returns a boolean. */
  public boolean getBoolean(String key) {
    if (values.get(key) instanceof Boolean value) {
      return value;
    }
    throw createError(key, "a boolean");
  }

  /** Returns a string. */
  public String getString(String key) {
    if (values.get(key) instanceof String value) {
      return value;
    }
    throw createError(key, "a string");
  }

  /** Returns the element of {@code constants} that a string names, ignoring case. */
  public <E extends Enum<E>> E getEnum(String key, E[] constants) {
    String name = getString(key);
    return Arrays.stream(constants)
        .filter(constant -> constant.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() -> createError(key, "one of " + Arrays.toString(constants)));
  }

  /** Returns a nested object. */
  public JsonObject getObject(String key) {
    if (values.get(key) instanceof Map<?, ?> nested) {
      return new JsonObject(nested);
    }
    throw createError(key, "an object");
  }

  /** Applies {@code getter} to {@code key}, unless its value is absent or null. */
  public <T> Optional<T> find(String key, Function<String, T> getter) {
    return has(key) ? Optional.of(getter.apply(key)) : Optional.empty();
  }

  private IllegalArgumentException createError(String key, String expected) {
    Object actual = values.get(key);
    return new IllegalArgumentException(
        "JSON key \"%s\" must be %s, but was %s"
            .formatted(key, expected, actual == null ? "absent or null" : actual));
  }
}
