package dev.mien.training.internal.read;

import dev.mien.training.data.DataSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Detects the layout of a data set, and reads it. */
public final class DataSetLoader {
  // In order of precedence. The last one matches any directory.
  private static final List<DataSetLayout> LAYOUTS =
      List.of(
          new Fer2013Layout(),
          new LabelsCsvLayout(),
          new CohnKanadeLayout(),
          new JaffeLayout(),
          new LabelDirectoriesLayout());

  private DataSetLoader() {}

  /** Reads {@code path}, which is a directory or a CSV file. */
  public static DataSet load(Path path, ReadOptions options) throws IOException {
    var source = new DataSetSource(path);
    for (DataSetLayout layout : LAYOUTS) {
      if (layout.matches(source, options)) {
        checkOptions(path, layout, options);
        return layout.read(source, options);
      }
    }
    throw new AssertionError("No layout matches " + path);
  }

  private static void checkOptions(Path path, DataSetLayout layout, ReadOptions options)
      throws IOException {
    if (!options.filter().isEmpty() && !layout.supportsRowFilter()) {
      throw new IOException(
          path
              + ": only the rows of a labels.csv can be filtered, but the layout is "
              + layout.getName());
    }
    if (options.frameDirectories().directoriesAsClips() && !layout.supportsClips()) {
      throw new IOException(
          path + ": " + layout.getName() + " contains photos, not directories of frames");
    }
  }
}
