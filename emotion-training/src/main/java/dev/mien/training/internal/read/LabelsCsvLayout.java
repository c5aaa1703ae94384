package dev.mien.training.internal.read;

import dev.mien.training.data.DataSet;
import java.io.IOException;

/** A CSV file with a row for each photo, video, directory of frames, or frame. */
final class LabelsCsvLayout implements DataSetLayout {
  @Override
  public String getName() {
    return "labels.csv";
  }

  @Override
  public boolean supportsRowFilter() {
    return true;
  }

  @Override
  public boolean matches(DataSetSource source, ReadOptions options) {
    return source.getTable().isPresent();
  }

  @Override
  public DataSet read(DataSetSource source, ReadOptions options) throws IOException {
    return LabelsCsvReader.read(source.getTable().orElseThrow(), options);
  }
}
