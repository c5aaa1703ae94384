package dev.mien.deep;

import static java.util.Objects.requireNonNull;

import dev.mien.impl.model.Model;
import dev.mien.impl.model.io.ModelFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The bundled models of earlier releases, which the repository keeps in {@code released-models}.
 */
public final class ReleasedModels {
  private static final List<String> FINGERPRINTS = List.of("c068e19809485338", "ed61effdee4cba81");

  private ReleasedModels() {}

  /** Returns every released model, oldest first. */
  public static List<Model> loadAll() {
    return FINGERPRINTS.stream().map(ReleasedModels::load).toList();
  }

  /** Returns the model of release 0.1.0, the only one with an appearance network. */
  public static Model loadFirst() {
    return load(FINGERPRINTS.getFirst());
  }

  /** Returns whether {@code model} is a bundled model, of this release or an earlier one. */
  public static boolean isBundled(Model model) {
    // A user's model can share the bundled feature space, so the whole content is compared.
    byte[] content = ModelFile.encode(model);
    return Stream.concat(Stream.of(ModelFile.bundled()), loadAll().stream())
        .anyMatch(bundled -> Arrays.equals(ModelFile.encode(bundled), content));
  }

  private static Model load(String fingerprint) {
    String name = "released/" + fingerprint + "/default.mien";
    try (InputStream in = requireNonNull(ReleasedModels.class.getResourceAsStream(name), name)) {
      return ModelFile.decode(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
