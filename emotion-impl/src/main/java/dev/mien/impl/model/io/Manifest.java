package dev.mien.impl.model.io;

import static dev.mien.impl.model.Checks.require;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;

/** A model's properties. A missing or malformed value is an {@link IllegalArgumentException}. */
final class Manifest {
  static final String FORMAT_KEY = "format";

  private final Properties properties = new Properties();

  static Manifest parse(byte[] bytes) throws IOException {
    Manifest manifest = new Manifest();
    manifest.properties.load(new StringReader(new String(bytes, UTF_8)));
    return manifest;
  }

  byte[] toBytes() throws IOException {
    StringWriter text = new StringWriter();
    properties.store(text, null);
    // Sorted, and without the date that store() adds, so that the same model gives the same bytes.
    return text.toString()
        .lines()
        .filter(line -> !line.startsWith("#"))
        .sorted()
        .collect(joining("\n", "", "\n"))
        .getBytes(UTF_8);
  }

  Manifest put(String key, Object value) {
    properties.setProperty(key, value.toString());
    return this;
  }

  Manifest putEnum(String key, Enum<?> value) {
    return put(key, formatEnum(value));
  }

  boolean has(String key) {
    return properties.containsKey(key);
  }

  int getFormat() {
    return getInt(FORMAT_KEY);
  }

  String getString(String key) {
    require(has(key), key + " is missing");
    return properties.getProperty(key);
  }

  int getInt(String key) {
    String value = getString(key);
    require(
        value.matches("[0-9]{1,9}"),
        key + " must be an integer in [0, 999999999], but was " + value);
    return Integer.parseInt(value);
  }

  double getDouble(String key) {
    try {
      return Double.parseDouble(getString(key));
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(key + " must be a number, but was " + getString(key), e);
    }
  }

  <E extends Enum<E>> E getEnum(String key, Class<E> type) {
    List<String> names = Arrays.stream(type.getEnumConstants()).map(Manifest::formatEnum).toList();
    int index = names.indexOf(getString(key));
    require(index >= 0, key + " must be one of " + names + ", but was " + getString(key));
    return type.getEnumConstants()[index];
  }

  /** Returns the properties whose keys start with {@code prefix}, without it. */
  Map<String, String> getWithPrefix(String prefix) {
    Map<String, String> found = new HashMap<>();
    for (String key : properties.stringPropertyNames()) {
      if (key.startsWith(prefix)) {
        found.put(key.substring(prefix.length()), getString(key));
      }
    }
    return found;
  }

  private static String formatEnum(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
