package dev.mien.training.internal.read;

import dev.mien.training.data.DataSet;
import java.io.IOException;

/** One convention for storing a data set in files. {@link DataSetLoader} selects among them. */
sealed interface DataSetLayout
    permits Fer2013Layout, LabelsCsvLayout, CohnKanadeLayout, JaffeLayout, LabelDirectoriesLayout {
  /** Returns the name of this layout, for error messages. */
  String getName();

  /** Returns whether {@code source} has this layout, given that no earlier layout matched. */
  boolean matches(DataSetSource source, ReadOptions options) throws IOException;

  /** Reads a {@code source} that {@link #matches}. */
  DataSet read(DataSetSource source, ReadOptions options) throws IOException;

  /** Returns whether this layout applies {@link ReadOptions#filter}. */
  default boolean supportsRowFilter() {
    return false;
  }

  /** Returns whether this layout can contain clips. */
  default boolean supportsClips() {
    return true;
  }
}
