package dev.mien.cli.train;

import dev.mien.training.Networks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the methods that train networks, as a picocli mixin. */
final class NetworkOptions {
  @Option(
      names = "--variant",
      paramLabel = "WORDS",
      split = ",",
      description = "Chooses among a method's networks, such as cnn-64,no-vote for roi-knn.")
  List<String> variant = new ArrayList<>();

  @Option(
      names = "--epochs",
      paramLabel = "N",
      description = "A network's passes over the data. Default: the method's own.")
  @Nullable Integer epochs;

  @Option(
      names = "--from",
      paramLabel = "MODEL",
      description = "Fine-tunes this model's network, with its early layers frozen.")
  @Nullable Path initialModelFile;

  /** Returns the options of a run that writes {@code modelFile}. */
  Networks.Options createOptions(Path modelFile) {
    return new Networks.Options(
        variant,
        epochs == null ? OptionalInt.empty() : OptionalInt.of(epochs),
        Optional.ofNullable(initialModelFile),
        getCheckpointDirectory(modelFile));
  }

  /** Returns the files that training reads through these options. */
  List<Path> getInputFiles() {
    return Stream.ofNullable(initialModelFile).toList();
  }

  /** Deletes the checkpoints of a finished run, and their directory if it is then empty. */
  static void deleteCheckpoints(Path modelFile) throws IOException {
    Path directory = getCheckpointDirectory(modelFile);
    if (Files.isDirectory(directory)) {
      try (var checkpoints =
          Files.newDirectoryStream(directory, "*" + Networks.CHECKPOINT_SUFFIX)) {
        for (Path checkpoint : checkpoints) {
          Files.delete(checkpoint);
        }
      }
      try (Stream<Path> remaining = Files.list(directory)) {
        if (remaining.findAny().isEmpty()) {
          Files.delete(directory);
        }
      }
    }
  }

  private static Path getCheckpointDirectory(Path modelFile) {
    return Path.of(modelFile + ".checkpoints");
  }
}
