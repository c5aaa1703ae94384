package dev.mien.training.internal.read;

import dev.mien.training.data.DataSet;
import java.io.IOException;

/**
 * A directory for each label, with optional levels for persons and splits. A leaf directory may be
 * a clip.
 */
final class LabelDirectoriesLayout implements DataSetLayout {
  @Override
  public String getName() {
    return "a directory for each label";
  }

  @Override
  public boolean matches(DataSetSource source, ReadOptions options) {
    return source.getTable().isEmpty();
  }

  @Override
  public DataSet read(DataSetSource source, ReadOptions options) throws IOException {
    return LabelDirectoriesReader.read(source.getTree(), options);
  }

  /** Returns whether any directory's name satisfies {@link DirectoryLevels#isKnownLabel}. */
  static boolean hasKnownLabel(FileTree tree, ReadOptions options) {
    return tree.entries().stream()
        .flatMap(entry -> entry.getDirectoryNames().stream())
        .distinct()
        .anyMatch(directory -> DirectoryLevels.isKnownLabel(directory, options.labels()));
  }
}
