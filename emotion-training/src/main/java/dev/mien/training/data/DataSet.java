package dev.mien.training.data;

import java.nio.file.Path;
import java.util.List;

/**
 * Labelled samples. {@link DataSets} reads them from files.
 *
 * @param name identifies the data in a model's provenance
 * @param terms the licence or terms of use, also recorded in the provenance
 * @param training the training samples
 * @param test the samples of the data set's test split, if it has one
 * @param skipped the files and rows that did not become samples
 * @param files the source files, which no output may overwrite
 */
public record DataSet(
    String name,
    String terms,
    List<Sample> training,
    List<Sample> test,
    List<Skipped> skipped,
    List<Path> files) {
  /** The value of {@link #terms} if the data states none. */
  public static final String UNKNOWN_TERMS = "not stated";

  /** Copies the lists. */
  public DataSet {
    training = List.copyOf(training);
    test = List.copyOf(test);
    skipped = List.copyOf(skipped);
    files = List.copyOf(files);
  }

  /** Creates a data set from samples in memory, with unknown terms and no source files. */
  public DataSet(String name, List<Sample> training, List<Sample> test) {
    this(name, UNKNOWN_TERMS, training, test, List.of(), List.of());
  }

  /** Returns this data set with its licence or other terms stated. */
  public DataSet withTerms(String terms) {
    return new DataSet(name, terms, training, test, skipped, files);
  }

  /** Returns the training samples that have a majority label. */
  public List<Sample> forTraining() {
    return agreed(training);
  }

  /**
   * Returns the test samples that have a majority label, or {@link #forTraining} if there is no
   * test split.
   */
  public List<Sample> forEvaluation() {
    return agreed(test.isEmpty() ? training : test);
  }

  private static List<Sample> agreed(List<Sample> samples) {
    return samples.stream().filter(sample -> sample.label().agreed().isPresent()).toList();
  }
}
