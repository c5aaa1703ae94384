package dev.mien;

import dev.mien.internal.Engine;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Finds the implementation behind the API. */
final class Engines {
  private static @Nullable Engine engine;

  private Engines() {}

  static synchronized Engine getInstalled() {
    if (engine == null) {
      engine =
          ServiceLoader.load(Engine.class, Engine.class.getClassLoader())
              .findFirst()
              .or(() -> ServiceLoader.load(Engine.class).findFirst())
              .orElseThrow(() ->
                  new MienException(
                      "Mien's implementation is missing: add the dependency"
                          + " dev.mien:emotion-impl, and in a shaded jar merge META-INF/services"));
    }
    return engine;
  }
}
