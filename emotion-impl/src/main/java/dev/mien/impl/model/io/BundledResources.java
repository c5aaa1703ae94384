package dev.mien.impl.model.io;

import dev.mien.MienException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The files that {@code emotion-models} puts on the class path. */
public final class BundledResources {
  private static final Map<String, byte[]> CACHE = new ConcurrentHashMap<>();

  private BundledResources() {}

  /** Returns the contents of a file that every recognizer needs. Callers must not modify them. */
  public static byte[] read(String name) {
    return CACHE.computeIfAbsent(name, BundledResources::readUncached);
  }

  /** Returns the contents of a file without caching them. */
  public static byte[] readUncached(String name) {
    String path = "dev/mien/models/" + name;
    try (InputStream in = BundledResources.class.getClassLoader().getResourceAsStream(path)) {
      if (in == null) {
        throw new MienException(path + " is missing: add the dependency dev.mien:emotion-models");
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new MienException("Cannot read " + path + ": " + e.getMessage(), e);
    }
  }
}
