package dev.mien.impl;

import dev.mien.impl.inference.Pool;
import dev.mien.impl.inference.ReferenceCountedCache;
import dev.mien.impl.inference.SharedReference;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.impl.pipeline.InferenceContext;
import dev.mien.internal.Engine.ModelSource;
import dev.mien.spi.FaceFinder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** The models in use, keyed by content since a file may be replaced, and their loaded networks. */
final class ModelCache {
  private static final ReferenceCountedCache<Model> MODELS = new ReferenceCountedCache<>(_ -> {});
  private static final ReferenceCountedCache<Pool<InferenceContext>> CONTEXT_POOLS =
      new ReferenceCountedCache<>(pool -> pool.drain().forEach(InferenceContext::close));

  private ModelCache() {}

  /** Returns a reference to a model, which is loaded unless it is in use. */
  static SharedReference<Model> acquireModel(ModelSource source) {
    return MODELS.acquire(computeKey(source), () -> load(source));
  }

  /** Returns a reference to the contexts that all recognizers with this model and finder lease. */
  static SharedReference<Pool<InferenceContext>> acquireContexts(Model model, String finder) {
    Optional<FaceFinder.Provider> provider = Plugins.findProvider(finder);
    // Two applications in a container may give their own finders the same name.
    Object key = List.of(model, finder, provider.map(Object::getClass));
    return CONTEXT_POOLS.acquire(
        key,
        () ->
            new Pool<>(
                1,
                () ->
                    InferenceContext.open(
                        model, Plugins.openAnalyzer(provider, model.features().recipe()))));
  }

  private static Model load(ModelSource source) {
    return switch (source) {
      case ModelSource.File(Path path) -> ModelFile.read(path);
      case ModelSource.Bytes(byte[] bytes) -> ModelFile.decode(bytes);
      case ModelSource.Bundled _ -> ModelFile.bundled();
    };
  }

  private static Object computeKey(ModelSource source) {
    try {
      if (source instanceof ModelSource.File file) {
        return isRereadable(file.path())
            ? computeSha256(Files.newInputStream(file.path()))
            : new Object();
      } else if (source instanceof ModelSource.Bytes memory) {
        return computeSha256(new ByteArrayInputStream(memory.bytes()));
      }
      return source;
    } catch (IOException | NoSuchAlgorithmException e) {
      // load() reports the failure.
      return new Object();
    }
  }

  private static boolean isRereadable(Path file) throws IOException {
    return Files.isRegularFile(file) && Files.size(file) <= ModelSource.MAX_BYTES;
  }

  private static String computeSha256(InputStream contents)
      throws IOException, NoSuchAlgorithmException {
    try (contents) {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      contents.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
      return HexFormat.of().formatHex(digest.digest());
    }
  }
}
