package dev.mien.benchmarks.support;

import dev.mien.EmotionRecognizer;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.io.ModelFile;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which of Mien's models is measured. */
public final class ModelOption {
  @Option(names = "--model", description = "A model file to measure, in place of the bundled one.")
  private @Nullable Path file;

  /** Returns a new builder with that model. */
  public EmotionRecognizer.Builder createBuilder() {
    return file == null ? EmotionRecognizer.builder() : EmotionRecognizer.builder().model(file);
  }

  /** Reads that model. */
  public Model readModel() {
    return file == null ? ModelFile.bundled() : ModelFile.read(file);
  }
}
