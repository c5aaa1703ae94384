package dev.mien.training.internal.read;

import dev.mien.training.data.DataSet;
import dev.mien.training.data.Label;
import dev.mien.training.data.Sample;
import dev.mien.training.data.Skipped;
import dev.mien.training.internal.read.CsvTable.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** Reads one table in the {@link LabelsCsvLayout}. */
final class LabelsCsvReader {
  private record SampleRow(Row row, Sample sample) {}

  /** The listed frames of one directory, and the row of the first. */
  private record FrameGroup(SampleRow first, List<Path> frames) {}

  private final CsvTable table;
  private final ReadOptions options;
  private final FrameDirectories frameDirectories;
  private final LabelColumns columns;
  private final DataSetBuilder builder;
  private final FileLookup lookup = new FileLookup();
  private final Map<Path, SampleRow> rowsByFile = new HashMap<>();
  private final Map<Path, FrameGroup> frameGroups = new LinkedHashMap<>();

  private LabelsCsvReader(CsvTable table, ReadOptions options) throws IOException {
    this.table = table;
    this.options = options;
    frameDirectories = options.frameDirectories();
    columns = LabelColumns.find(table);
    builder = new DataSetBuilder(table.file());
  }

  static DataSet read(Path csvFile, ReadOptions options) throws IOException {
    CsvTable table =
        CsvTable.read(
            csvFile,
            LabelColumns::isHeader,
            "a header row that names the columns \"file\" and \"label\"");
    return new LabelsCsvReader(table, options).read();
  }

  private DataSet read() throws IOException {
    List<Row> rows = options.filter().apply(table);
    List<LabelVocabulary.Occurrence> occurrences = new ArrayList<>();
    for (Row row : rows) {
      occurrences.add(new LabelVocabulary.Occurrence(row.get(columns.label()), row.location()));
    }
    LabelVocabulary vocabulary = new LabelVocabulary(occurrences, options.labels());
    for (Row row : rows) {
      addRow(row, vocabulary);
    }
    for (FrameGroup group : frameGroups.values()) {
      builder.add(parseSplit(group.first.row), createClipSample(group));
    }
    List<Path> files = new ArrayList<>(List.of(table.file()));
    for (Row row : table.rows()) {
      Path file = resolveFile(row);
      files.add(file);
      if (!row.get(columns.file()).isEmpty() && Files.isDirectory(file) && Files.isReadable(file)) {
        files.addAll(FrameDirectories.listFrames(file));
      }
    }
    String name =
        FileTree.getBaseName(FileTree.getParent(table.file()))
            + "/"
            + FileTree.getBaseName(table.file());
    return builder.build(name + options.filter().describe(), DataSet.UNKNOWN_TERMS, files);
  }

  private void addRow(Row row, LabelVocabulary vocabulary) throws IOException {
    String name = row.get(columns.file());
    String text = row.get(columns.label());
    Optional<Label> label = vocabulary.findLabel(text);
    if (label.isEmpty()) {
      builder.skip(name.isEmpty() ? row.location() : name, vocabulary.getSkipReason(text));
      return;
    } else if (name.isEmpty()) {
      throw new IOException(row.location() + ": the file name is missing");
    }
    Path file = resolveFile(row);
    Optional<String> person = TextNormalizer.toPersonId(row.get(columns.person()));
    Sample sample =
        Files.isDirectory(file)
            ? Sample.ofClip(name, person, label.get(), frameDirectories.createClip(file))
            : Sample.ofFile(name, person, label.get(), file, options.videos());
    SampleRow entry = new SampleRow(row, sample);
    SampleRow previous = rowsByFile.putIfAbsent(toAbsolute(file), entry);
    if (previous == null) {
      addSampleOrFrame(entry, file);
    } else if (haveSameLabelAndPerson(previous.sample, sample)) {
      builder.skip(name, Skipped.Reason.REPEATED);
    } else {
      throw new IOException(
          row.location()
              + ": "
              + name
              + " has another label or person in "
              + previous.row.location());
    }
  }

  private void addSampleOrFrame(SampleRow entry, Path file) throws IOException {
    Path directory = FileTree.getParent(toAbsolute(file));
    boolean isInClipDirectory =
        frameDirectories.directoriesAsClips()
            && entry.sample.clip().isEmpty()
            && !directory.equals(FileTree.getParent(toAbsolute(table.file())));
    if (isInClipDirectory && FrameDirectories.isImageFile(file)) {
      addFrame(
          entry,
          file,
          frameGroups.computeIfAbsent(directory, it -> new FrameGroup(entry, new ArrayList<>())));
    } else if (!isInClipDirectory || !Files.exists(file)) {
      builder.add(parseSplit(entry.row), entry.sample);
    }
  }

  private void addFrame(SampleRow frame, Path file, FrameGroup group) throws IOException {
    if (!haveSameLabelAndPerson(group.first.sample, frame.sample)
        || parseSplit(group.first.row) != parseSplit(frame.row)) {
      throw new IOException(
          "%s: %s is a frame of the same clip as %s, but has another label, person or split"
              .formatted(frame.row.location(), frame.sample.name(), group.first.sample.name()));
    }
    group.frames.add(file);
  }

  private Sample createClipSample(FrameGroup group) {
    Sample first = group.first.sample;
    return Sample.ofClip(
        FilenameUtils.getFullPathNoEndSeparator(first.name()),
        first.person(),
        first.label(),
        frameDirectories.createClip(FileTree.getParent(group.frames.get(0)), group.frames));
  }

  private static boolean haveSameLabelAndPerson(Sample first, Sample second) {
    return first.label().agreed().equals(second.label().agreed())
        && first.person().equals(second.person());
  }

  private static Path toAbsolute(Path file) {
    return file.toAbsolutePath().normalize();
  }

  private Path resolveFile(Row row) throws IOException {
    try {
      return lookup.find(table.file().resolveSibling(row.get(columns.file()).replace('\\', '/')));
    } catch (InvalidPathException e) {
      throw new IOException(row.location() + ": invalid file name:  " + e.getMessage(), e);
    }
  }

  private Split parseSplit(Row row) throws IOException {
    String text = row.get(columns.split());
    return text.isEmpty()
        ? Split.TRAINING
        : Split.parse(text)
            .orElseThrow(() ->
                new IOException(
                    row.location()
                        + ": unknown split \""
                        + text
                        + "\". Expected train, validation or test"));
  }
}
