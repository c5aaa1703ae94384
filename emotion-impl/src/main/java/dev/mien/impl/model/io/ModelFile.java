package dev.mien.impl.model.io;

import static dev.mien.impl.model.Checks.requireInRange;
import static java.util.stream.Collectors.joining;

import dev.mien.MienException;
import dev.mien.Wrapper;
import dev.mien.impl.model.Classifier;
import dev.mien.impl.model.FeatureSpace;
import dev.mien.impl.model.Model;
import dev.mien.internal.AtomicFile;
import dev.mien.internal.Engine;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads models of every format, and writes them in the newest. */
public final class ModelFile {
  private static final int NEWEST_FORMAT = 4;
  private static final String MANIFEST_PART = "model.properties";
  private static final String PROVENANCE_PREFIX = "provenance.";

  private static @Nullable Model bundled;

  private ModelFile() {}

  /** Returns the model on the class path, which is read once. */
  public static synchronized Model bundled() {
    if (bundled == null) {
      bundled = decode(BundledResources.readUncached("default.mien"));
    }
    return bundled;
  }

  /** Reads a file; any failure is a {@link MienException} that names it. */
  public static Model read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      Archive.checkSize(Files.size(file));
      return decode(Archive.read(in));
    } catch (IOException e) {
      throw new MienException("Cannot read the model " + file + " (" + e + ")", e);
    } catch (MienException e) {
      throw new MienException(file + ": " + e.getMessage(), e);
    }
  }

  /** Reads the bytes of a file; any failure is a {@link MienException} that gives the reason. */
  public static Model decode(byte[] bytes) {
    try {
      Map<String, byte[]> parts = Archive.unpack(bytes);
      if (!parts.containsKey(MANIFEST_PART)) {
        throw new MienException("Not a Mien model: it has no " + MANIFEST_PART);
      }
      return decodeParts(Manifest.parse(Archive.getPart(parts, MANIFEST_PART)), parts);
    } catch (IOException | IllegalArgumentException e) {
      throw new MienException("The model is damaged: " + e.getMessage(), e);
    } catch (OutOfMemoryError e) {
      throw Engine.ModelSource.createHeapException(e);
    }
  }

  /** Writes a file, replacing any of that name atomically. */
  public static void write(Model model, Path file) throws IOException {
    byte[] bytes = encode(model);
    // A model that could not be opened again must not replace one that can.
    decode(bytes);
    AtomicFile.write(file, temporary -> Files.write(temporary, bytes));
  }

  /** Returns the bytes of a model's file. Equal models give equal bytes. */
  public static byte[] encode(Model model) {
    Manifest manifest =
        new Manifest()
            .put(Manifest.FORMAT_KEY, NEWEST_FORMAT)
            .put("finder", model.finder())
            .put("wrapper", model.defaultWrapper().name())
            .put(
                "wrappers",
                model.classifiers().keySet().stream().map(Wrapper::name).collect(joining(",")));
    var parts = new LinkedHashMap<String, byte[]>();
    FeatureSpaceCodec.write(model.features(), manifest, parts);
    ScoringCodec.write(model.scoring(), manifest);
    model.provenance().forEach((key, value) -> manifest.put(PROVENANCE_PREFIX + key, value));
    model
        .classifiers()
        .forEach((wrapper, classifier) ->
            parts.put(getPartName(wrapper), ClassifierCodec.encode(classifier)));
    try {
      parts.putFirst(MANIFEST_PART, manifest.toBytes());
      return Archive.pack(parts);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Model decodeParts(Manifest manifest, Map<String, byte[]> parts) {
    int format = manifest.getFormat();
    if (format > NEWEST_FORMAT) {
      throw new MienException(
          "The model has format version " + format + ", which needs a newer Mien");
    }
    requireInRange(Manifest.FORMAT_KEY, format, 1, NEWEST_FORMAT);
    FeatureSpace features = FeatureSpaceCodec.read(manifest, parts);
    Map<Wrapper, Classifier> classifiers = new LinkedHashMap<>();
    for (String name : manifest.getString("wrappers").split(",", -1)) {
      Wrapper wrapper = Wrapper.named(name);
      classifiers.put(
          wrapper, ClassifierCodec.decode(Archive.getPart(parts, getPartName(wrapper))));
    }
    return new Model(
        manifest.getString("finder"),
        features,
        classifiers,
        Wrapper.named(manifest.getString("wrapper")),
        ScoringCodec.read(manifest),
        manifest.getWithPrefix(PROVENANCE_PREFIX));
  }

  private static String getPartName(Wrapper wrapper) {
    return "classifiers/" + wrapper + ".bin";
  }
}
