package dev.mien.training.internal.read;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The path of a data set, with the file system lookups that the layouts have in common. */
final class DataSetSource {
  private final Path path;
  private final Optional<Path> table;
  private @Nullable FileTree tree;

  DataSetSource(Path path) throws IOException {
    if (!Files.exists(path)) {
      throw new NoSuchFileException(path.toString(), null, "no such file or directory");
    }
    this.path = path;
    table = Files.isDirectory(path) ? findTable(path) : Optional.of(path);
  }

  /** Returns the path itself if it is a file, or else the data set's CSV file in that directory. */
  Optional<Path> getTable() {
    return table;
  }

  /** Returns the files under the path. They are scanned on first use, which a table never needs. */
  FileTree getTree() throws IOException {
    if (tree == null) {
      tree = FileTree.scan(path);
    }
    return tree;
  }

  private static Optional<Path> findTable(Path directory) throws IOException {
    Optional<Path> labels = FileTree.findFirstFile(directory, List.of("labels.csv"));
    return labels.isPresent() ? labels : Fer2013Layout.findTable(directory);
  }
}
