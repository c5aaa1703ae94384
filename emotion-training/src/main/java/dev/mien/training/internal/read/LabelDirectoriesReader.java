package dev.mien.training.internal.read;

import static java.util.stream.Collectors.toSet;

import dev.mien.training.data.DataSet;
import dev.mien.training.data.Label;
import dev.mien.training.data.Sample;
import dev.mien.training.data.Sample.Clip;
import dev.mien.training.internal.read.FileTree.Entry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads one tree in the {@link LabelDirectoriesLayout}. */
final class LabelDirectoriesReader {
  /**
   * A file or a directory of frames, whose label is resolved after all candidates are collected.
   */
  private record Candidate(Entry entry, Optional<String> label, Optional<Clip> clip) {}

  private final FileTree tree;
  private final ReadOptions options;
  private final List<Entry> mediaFiles;
  private final DirectoryLevels levels;

  private LabelDirectoriesReader(FileTree tree, ReadOptions options) throws IOException {
    this.tree = tree;
    this.options = options;
    List<Entry> recognizedMedia =
        tree.entries().stream()
            .filter(entry ->
                FrameDirectories.isImageFile(entry.file())
                    || options.videos().isVideo(entry.file()))
            .toList();
    mediaFiles = recognizedMedia.isEmpty() ? tree.entries() : recognizedMedia;
    levels = new DirectoryLevels(tree.root(), mediaFiles, options.labels());
  }

  static DataSet read(FileTree tree, ReadOptions options) throws IOException {
    return new LabelDirectoriesReader(tree, options).read();
  }

  private DataSet read() throws IOException {
    List<Candidate> candidates = findCandidates();
    LabelVocabulary vocabulary = createVocabulary(candidates);
    DataSetBuilder builder = new DataSetBuilder(tree.root());
    for (Candidate candidate : candidates) {
      String rawLabel = candidate.label.orElse("");
      vocabulary
          .findLabel(rawLabel)
          .ifPresentOrElse(
              label ->
                  builder.add(
                      levels.findSplit(candidate.entry).orElse(Split.TRAINING),
                      createSample(candidate, label)),
              () -> builder.skip(candidate.entry.name(), vocabulary.getSkipReason(rawLabel)));
    }
    return builder.build(
        FileTree.getBaseName(tree.root()), DataSet.UNKNOWN_TERMS, tree.listFiles());
  }

  private List<Candidate> findCandidates() throws IOException {
    FrameDirectories frameDirectories = options.frameDirectories();
    List<Candidate> candidates = new ArrayList<>();
    Map<Path, List<Path>> frames = new HashMap<>();
    // Directories that contain a sample or a subdirectory, and so are not reported as empty clips.
    Set<Path> nonEmptyDirectories = new HashSet<>();
    for (Entry entry : tree.entries()) {
      Path directory = FileTree.getParent(entry.file());
      if (!frameDirectories.directoriesAsClips()
          || levels.getSampleDepth(entry) < 2
          || options.videos().isVideo(entry.file())) {
        nonEmptyDirectories.add(directory);
        candidates.add(new Candidate(entry, levels.findLabel(entry), Optional.empty()));
      } else if (FrameDirectories.isImageFile(entry.file())) {
        frames.computeIfAbsent(directory, _ -> new ArrayList<>()).add(entry.file());
      }
    }
    List<Entry> subdirectories =
        frameDirectories.directoriesAsClips() ? tree.listSubdirectories() : List.of();
    subdirectories.forEach(entry -> nonEmptyDirectories.add(FileTree.getParent(entry.file())));
    for (Entry entry : subdirectories) {
      List<Path> directoryFrames = frames.getOrDefault(entry.file(), List.of());
      if (!directoryFrames.isEmpty()
          || (!nonEmptyDirectories.contains(entry.file()) && levels.getSampleDepth(entry) > 0)) {
        candidates.add(
            new Candidate(
                entry,
                levels.findClipLabel(entry),
                Optional.of(frameDirectories.createClip(entry.file(), directoryFrames))));
      }
    }
    return candidates;
  }

  /**
   * Collects the labels. A directory with no image or video, such as one of notes, defines no
   * label.
   */
  private LabelVocabulary createVocabulary(List<Candidate> candidates) throws IOException {
    Set<String> labelsWithMedia =
        mediaFiles.stream().flatMap(entry -> levels.findLabel(entry).stream()).collect(toSet());
    List<LabelVocabulary.Occurrence> occurrences = new ArrayList<>();
    for (Candidate candidate : candidates) {
      candidate
          .label
          .filter(text ->
              labelsWithMedia.contains(text)
                  || DirectoryLevels.isKnownLabel(text, options.labels()))
          .ifPresent(text ->
              occurrences.add(
                  new LabelVocabulary.Occurrence(text, candidate.entry.file().toString())));
    }
    return new LabelVocabulary(occurrences, options.labels());
  }

  private Sample createSample(Candidate candidate, Label label) {
    Entry entry = candidate.entry;
    Optional<String> person = levels.findPerson(entry);
    return candidate
        .clip
        .map(clip -> Sample.ofClip(entry.name(), person, label, clip))
        .orElseGet(
            () -> Sample.ofFile(entry.name(), person, label, entry.file(), options.videos()));
  }
}
