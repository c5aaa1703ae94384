package dev.mien.training.internal.read;

import static java.util.stream.Collectors.toSet;

import dev.mien.Emotion;
import dev.mien.training.internal.read.FileTree.Entry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** Infers which directory level of a tree names the split, the label and the person. */
final class DirectoryLevels {
  private static final Set<String> CONTAINER_NAMES =
      Set.of(
          "archive",
          "clips",
          "data",
          "dataset",
          "faces",
          "frames",
          "images",
          "img",
          "imgs",
          "photos",
          "pics",
          "pictures",
          "videos");

  // Common custom labels, which distinguish a level of labels from a level of persons.
  private static final Set<String> COMMON_LABELS =
      Set.of(
          "alert",
          "attentive",
          "awake",
          "bored",
          "calm",
          "confused",
          "contempt",
          "distracted",
          "drowsy",
          "engaged",
          "focused",
          "frustrated",
          "interested",
          "pain",
          "relaxed",
          "rest",
          "sleepy",
          "tired");

  // Synonyms of emotions that are also personal names.
  private static final Set<String> AMBIGUOUS_PERSON_NAMES = Set.of("ang", "joy");

  private final Set<String> declaredLabels;
  private final int splitDepth;
  private final List<List<String>> paths;
  private final int labelDepth;
  private final boolean personsAboveLabels;
  private final Optional<String> singlePerson;

  /**
   * Infers the levels from the paths of {@code mediaFiles}.
   *
   * @throws IOException if no level contains labels, or if two levels might
   */
  DirectoryLevels(Path root, List<Entry> mediaFiles, Set<String> declaredLabels)
      throws IOException {
    this.declaredLabels = declaredLabels;
    splitDepth =
        inferSplitDepth(mediaFiles.stream().map(Entry::getDirectoryNames).distinct().toList());
    paths =
        mediaFiles.stream()
            .map(this::getPathWithoutSplit)
            .filter(path -> !path.isEmpty())
            .distinct()
            .toList();
    OptionalInt knownLabelDepth = findKnownLabelDepth();
    labelDepth =
        knownLabelDepth.isPresent() ? knownLabelDepth.getAsInt() : inferCustomLabelDepth(root);
    Set<String> parentNames =
        labelDepth == 0
            ? Set.of()
            : paths.stream()
                .filter(path -> path.size() > labelDepth)
                .map(path -> path.get(labelDepth - 1))
                .collect(toSet());
    personsAboveLabels = parentNames.size() > 1;
    singlePerson =
        parentNames.stream()
            .findFirst()
            .filter(
                name -> !personsAboveLabels && splitDepth < labelDepth && !isContainerName(name))
            .flatMap(TextNormalizer::toPersonId);
  }

  /**
   * Returns whether {@code directory} is an emotion, a declared label or, if none is declared, a
   * common label.
   */
  static boolean isKnownLabel(String directory, Set<String> declaredLabels) {
    String name = TextNormalizer.stripNumericPrefix(TextNormalizer.normalizeSpelling(directory));
    return Emotion.ofLabel(TextNormalizer.toKey(name)).isPresent()
        || declaredLabels.contains(name)
        || declaredLabels.contains(TextNormalizer.normalizeSpelling(directory))
        || (declaredLabels.isEmpty() && COMMON_LABELS.contains(name));
  }

  Optional<Split> findSplit(Entry entry) {
    return getComponent(entry.getDirectoryNames(), splitDepth).flatMap(Split::parse);
  }

  /** Returns the name of the label directory of {@code entry}, not normalized. */
  Optional<String> findLabel(Entry entry) {
    return getComponent(getPathWithoutSplit(entry), labelDepth);
  }

  /** Returns the label of a directory of frames, which may be its own name. */
  Optional<String> findClipLabel(Entry directory) {
    return findLabel(directory)
        .or(() ->
            Optional.of(directory.getFileName())
                .filter(name -> getPathWithoutSplit(directory).size() == labelDepth));
  }

  /**
   * Returns the person of a file or a clip. A clip's own directory name, such as "take1", is never
   * a person.
   */
  Optional<String> findPerson(Entry entry) {
    return getComponent(getPathWithoutSplit(entry), labelDepth + (personsAboveLabels ? -1 : 1))
        .filter(name -> !isContainerName(name))
        .flatMap(TextNormalizer::toPersonId)
        // CK+ and JAFFE files that were sorted into directories still have the person in their
        // names.
        .or(() -> CohnKanadeLayout.parsePerson(entry))
        .or(() -> JaffeLayout.parsePerson(entry))
        .or(() -> singlePerson);
  }

  /** Returns the number of label, person and clip directories that contain {@code entry}. */
  int getSampleDepth(Entry entry) {
    return getPathWithoutSplit(entry).size()
        - labelDepth
        + (personsAboveLabels || singlePerson.isPresent() ? 1 : 0);
  }

  /**
   * Returns the depth of the split level. Below depth 0, "val" and "dev" may be persons, so a level
   * must contain "train" or only split names.
   */
  private static int inferSplitDepth(List<List<String>> paths) {
    return streamDepths(paths)
        .filter(depth -> {
          List<Optional<Split>> splits =
              collectNames(paths, depth).stream().map(Split::parse).toList();
          return splits.contains(Optional.of(Split.TRAINING))
              || (depth == 0
                  ? splits.stream().anyMatch(Optional::isPresent)
                  : splits.stream().allMatch(Optional::isPresent));
        })
        .findFirst()
        .orElse(0);
  }

  private OptionalInt findKnownLabelDepth() {
    return streamDepths(paths)
        .filter(depth -> countKnownLabels(depth) > 0)
        .reduce((best, next) -> countKnownLabels(next) > countKnownLabels(best) ? next : best);
  }

  private long countKnownLabels(int depth) {
    return collectNames(paths, depth).stream()
        .filter(name -> isKnownLabel(name, declaredLabels))
        .filter(name -> !AMBIGUOUS_PERSON_NAMES.contains(TextNormalizer.toKey(name)))
        .count();
  }

  private int inferCustomLabelDepth(Path root) throws IOException {
    OptionalInt branchingDepth =
        streamDepths(paths).filter(depth -> collectNames(paths, depth).size() > 1).findFirst();
    if (branchingDepth.isEmpty()) {
      return streamDepths(paths)
          .filter(depth ->
              collectNames(paths, depth).stream().noneMatch(DirectoryLevels::isContainerName))
          .max()
          .orElseThrow(() ->
              new IOException(
                  root
                      + ": found no labelled faces. Expected a directory for each label (such as happy/ and neutral/), a labels.csv, FER2013, JAFFE, or CK+ with its Emotion directory"));
    }
    int depth = branchingDepth.getAsInt();
    Set<String> upper = collectNames(paths, depth);
    Set<String> lower = collectNames(paths, depth + 1);
    // Labels below persons would repeat across parents. If one level is numbered, it is the
    // persons.
    boolean lowerNamesRepeat =
        paths.stream()
                .filter(path -> path.size() > depth + 1)
                .map(path -> path.subList(depth, depth + 2))
                .distinct()
                .count()
            > lower.size();
    if (!lowerNamesRepeat || lower.stream().allMatch(DirectoryLevels::isContainerName)) {
      return depth;
    } else if (areNumbered(upper) != areNumbered(lower)) {
      return areNumbered(lower) ? depth : depth + 1;
    }
    throw new IOException(
        "%s: cannot tell whether the labels are directories such as %s, or their subdirectories such as %s. List the labels with --labels"
            .formatted(root, Collections.min(upper), Collections.min(lower)));
  }

  private List<String> getPathWithoutSplit(Entry entry) {
    List<String> directories = new ArrayList<>(entry.getDirectoryNames());
    if (findSplit(entry).isPresent()) {
      directories.remove(splitDepth);
    }
    return directories;
  }

  private static boolean areNumbered(Set<String> names) {
    return names.stream()
        .map(TextNormalizer::stripNumericPrefix)
        .allMatch(name -> name.chars().anyMatch(Character::isDigit));
  }

  private static boolean isContainerName(String name) {
    return CONTAINER_NAMES.contains(TextNormalizer.toKey(name));
  }

  private static IntStream streamDepths(List<List<String>> paths) {
    return IntStream.range(0, paths.stream().mapToInt(List::size).max().orElse(0));
  }

  private static Set<String> collectNames(List<List<String>> paths, int depth) {
    return paths.stream().flatMap(path -> getComponent(path, depth).stream()).collect(toSet());
  }

  private static Optional<String> getComponent(List<String> path, int depth) {
    return path.stream().skip(depth).findFirst();
  }
}
