package dev.mien.training.internal.read;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files under a directory, excluding hidden and operating system files, and the models, reports
 * and checkpoints of earlier runs.
 *
 * @param root the directory
 * @param entries its files, sorted by name
 */
public record FileTree(Path root, List<Entry> entries) {
  private static final Pattern IGNORED_PATH =
      Pattern.compile(
          "(?i)(^|/)(\\.|(__MACOSX|@eaDir)(/|$)|Thumbs\\.db$|desktop\\.ini$)|\\.(mien|html|checkpoint)$");

  /**
   * One file or directory.
   *
   * @param file its path
   * @param name its path relative to the root, with forward slashes
   */
  record Entry(Path file, String name) {
    String getFileName() {
      return name.substring(name.lastIndexOf('/') + 1);
    }

    List<String> getDirectoryNames() {
      List<String> parts = Arrays.asList(name.split("/", -1));
      return parts.subList(0, parts.size() - 1);
    }
  }

  static FileTree scan(Path root) throws IOException {
    return new FileTree(root, walk(root, path -> !Files.isDirectory(path)));
  }

  /** Returns all directories below the root, sorted by name. */
  List<Entry> listSubdirectories() throws IOException {
    return walk(root, path -> Files.isDirectory(path) && !path.equals(root));
  }

  private static List<Entry> walk(Path root, Predicate<Path> filter) throws IOException {
    try (Stream<Path> paths = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      return paths
          .filter(filter)
          .map(file -> new Entry(file, root.relativize(file).toString().replace('\\', '/')))
          .filter(entry -> !IGNORED_PATH.matcher(entry.name).find())
          .sorted(Comparator.comparing(Entry::name))
          .toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /**
   * Returns the file in {@code directory} with the first of {@code names} that exists, ignoring
   * case.
   */
  static Optional<Path> findFirstFile(Path directory, List<String> names) throws IOException {
    try (Stream<Path> listing = Files.list(directory)) {
      List<Path> files = listing.sorted().toList();
      return names.stream()
          .flatMap(name -> files.stream().filter(file -> getBaseName(file).equalsIgnoreCase(name)))
          .findFirst();
    }
  }

  /**
   * Returns only the last component of {@code path}, so that a model's provenance discloses no
   * local path.
   */
  static String getBaseName(Path path) {
    Path name = path.toAbsolutePath().normalize().getFileName();
    return name == null ? "data" : name.toString();
  }

  /**
   * Returns the parent of {@code file}, or the empty path if it has none. A relative path stays
   * relative.
   */
  static Path getParent(Path file) {
    return file.resolveSibling("");
  }

  List<Path> listFiles() {
    return entries.stream().map(Entry::file).toList();
  }
}
