package dev.mien.training.internal.read;

import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Resolves paths as macOS and Windows do, ignoring case and Unicode normalization form. */
final class FileLookup {
  private final Map<Path, Map<String, List<Path>>> listings = new HashMap<>();

  /**
   * Returns the existing file that matches {@code path} if it is unique, and otherwise the
   * unmatched path.
   */
  Path find(Path path) {
    Path name = path.getFileName();
    if (name == null || name.toString().isEmpty() || Files.exists(path)) {
      return path;
    }
    Path directory = find(FileTree.getParent(path));
    List<Path> matches =
        listings
            .computeIfAbsent(directory, FileLookup::listByKey)
            .getOrDefault(toKey(name), List.of());
    return Files.exists(directory.resolve(name)) || matches.size() != 1
        ? directory.resolve(name)
        : matches.get(0);
  }

  private static Map<String, List<Path>> listByKey(Path directory) {
    try (Stream<Path> files = Files.list(directory)) {
      return files.collect(groupingBy(FileLookup::toKey));
    } catch (IOException reportedWhenOpened) {
      return Map.of();
    }
  }

  private static String toKey(Path file) {
    return TextNormalizer.normalizeForComparison(FileTree.getBaseName(file));
  }
}
