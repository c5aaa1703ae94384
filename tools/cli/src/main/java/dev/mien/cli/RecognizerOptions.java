package dev.mien.cli;

import dev.mien.EmotionRecognizer;
import dev.mien.Wrapper;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a recognizer, as a picocli mixin. */
public final class RecognizerOptions {
  @Option(
      names = "--wrapper",
      paramLabel = "NAME",
      description =
          "static, static-differential, sequential, sequential-differential or temporal-differential. Default: the model's own.")
  private @Nullable Wrapper wrapper;

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "A model file. Default: the bundled model.")
  private @Nullable Path modelFile;

  @Option(
      names = "--finder",
      paramLabel = "NAME",
      description = "The face finder. Default: the model's own.")
  private @Nullable String finder;

  /** Returns the model file, if one was given. */
  public Optional<Path> getModelFile() {
    return Optional.ofNullable(modelFile);
  }

  /** Returns a new builder with the options that were given. */
  public EmotionRecognizer.Builder createBuilder() {
    EmotionRecognizer.Builder builder = EmotionRecognizer.builder();
    Optional.ofNullable(wrapper).ifPresent(builder::wrapper);
    Optional.ofNullable(finder).ifPresent(builder::finder);
    getModelFile().ifPresent(builder::model);
    return builder;
  }
}
