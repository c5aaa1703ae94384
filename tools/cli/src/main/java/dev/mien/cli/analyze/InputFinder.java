package dev.mien.cli.analyze;

import dev.mien.cli.Messages;
import dev.mien.video.MediaKind;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Expands file and directory arguments into input files. */
final class InputFinder {
  private final @Nullable Path excludedPath;
  private final Consumer<String> onError;

  /** Skips {@code excludedPath}, the output of an earlier run, when it walks a directory. */
  InputFinder(@Nullable Path excludedPath, Consumer<String> onError) {
    this.excludedPath = excludedPath != null && Files.exists(excludedPath) ? excludedPath : null;
    this.onError = onError;
  }

  /** Returns the files in argument order, with each directory's photos and videos in name order. */
  List<Path> findFiles(List<Path> arguments) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Path argument : arguments) {
      int previousCount = files.size();
      if (!Files.isDirectory(argument)) {
        files.add(argument);
      } else if (walkDirectory(argument, files, new HashSet<>()) && files.size() == previousCount) {
        onError.accept(argument + ": the directory contains no photos or videos");
      }
    }
    return files;
  }

  private boolean walkDirectory(Path directory, List<Path> files, Set<Path> visited)
      throws IOException {
    List<Path> entries;
    try (Stream<Path> listing = Files.list(directory)) {
      entries = visited.add(directory.toRealPath()) ? listing.sorted().toList() : List.of();
    } catch (IOException | UncheckedIOException e) {
      onError.accept(Messages.describeFailure(e));
      return false;
    }
    for (Path entry : entries) {
      if (entry.getFileName().toString().startsWith(".") || isExcluded(entry)) {
        continue;
      }
      if (Files.isDirectory(entry)) {
        walkDirectory(entry, files, visited);
      } else if (MediaKind.byName(entry).isPresent()) {
        files.add(entry);
      }
    }
    return true;
  }

  private boolean isExcluded(Path entry) throws IOException {
    return excludedPath != null && Files.exists(entry) && Files.isSameFile(entry, excludedPath);
  }
}
