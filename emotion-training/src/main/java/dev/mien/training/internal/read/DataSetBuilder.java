package dev.mien.training.internal.read;

import dev.mien.training.data.DataSet;
import dev.mien.training.data.Sample;
import dev.mien.training.data.Skipped;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Collects the samples of a data set by split. */
final class DataSetBuilder {
  private final Path source;
  private final Map<Split, List<Sample>> samples = new EnumMap<>(Split.class);
  private final List<Skipped> skipped = new ArrayList<>();

  DataSetBuilder(Path source) {
    this.source = source;
  }

  void add(Split split, Sample sample) {
    getSamples(split).add(sample);
  }

  void skip(String name, Skipped.Reason reason) {
    skipped.add(new Skipped(name, reason));
  }

  /**
   * Returns the data set. The validation split becomes the test split if there is none, and
   * training data otherwise.
   */
  DataSet build(String name, String terms, List<Path> files) throws IOException {
    if (samples.isEmpty()) {
      throw new IOException(source + ": found no labelled photo or video");
    }
    getSamples(getSamples(Split.TEST).isEmpty() ? Split.TEST : Split.TRAINING)
        .addAll(getSamples(Split.VALIDATION));
    return new DataSet(
        name, terms, getSamples(Split.TRAINING), getSamples(Split.TEST), skipped, files);
  }

  private List<Sample> getSamples(Split split) {
    return samples.computeIfAbsent(split, _ -> new ArrayList<>());
  }
}
