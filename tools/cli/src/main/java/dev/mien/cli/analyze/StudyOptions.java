package dev.mien.cli.analyze;

import dev.mien.EmotionRecognizer;
import dev.mien.RestingFace;
import dev.mien.cli.study.Recording;
import dev.mien.cli.study.Study;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that describe a study, as a picocli mixin. */
final class StudyOptions {
  @Option(
      names = "--study",
      paramLabel = "FILE",
      description =
          "A CSV table with the column file, and any of participant, condition, interval, start, end and resting_face.")
  private @Nullable Path tableFile;

  @Option(
      names = "--resting-face",
      paramLabel = "FILE",
      description =
          "A neutral photo or video, as the resting face of the main person in each video for which --study names none.")
  private @Nullable Path restingFaceFile;

  boolean hasTable() {
    return tableFile != null;
  }

  /** Returns the table and the resting faces' files, which no output may replace. */
  List<Path> listInputFiles(List<Recording> recordings) {
    return Stream.concat(
            Stream.ofNullable(tableFile),
            recordings.stream().flatMap(recording -> findRestingFaceFile(recording).stream()))
        .toList();
  }

  /** Returns the resting face of each recording that has one, measuring each file once. */
  Map<Recording, RestingFace> measureRestingFaces(
      List<Recording> recordings, EmotionRecognizer recognizer) throws IOException {
    Map<Path, RestingFace> byFile = new HashMap<>();
    Map<Recording, RestingFace> byRecording = new HashMap<>();
    for (Recording recording : recordings) {
      Path file = findRestingFaceFile(recording).orElse(null);
      if (file != null) {
        if (!byFile.containsKey(file)) {
          byFile.put(file, RestingFaceReader.read(file, recognizer));
        }
        byRecording.put(recording, byFile.get(file));
      }
    }
    return byRecording;
  }

  /** Returns the recordings that the table lists. */
  List<Recording> listRecordings(Consumer<String> errors, Consumer<String> warnings)
      throws IOException {
    return tableFile == null
        ? List.of()
        : Study.read(tableFile, List.of(), errors, warnings).getRecordings();
  }

  /** Returns a recording for each of {@code inputs}, and warns of those that the table omits. */
  List<Recording> describeInputs(
      List<Path> inputs, Consumer<String> errors, Consumer<String> warnings) throws IOException {
    if (tableFile == null) {
      return inputs.stream().map(Recording::createUnlisted).toList();
    }
    Study study = Study.read(tableFile, inputs, errors, warnings);
    Set<Path> restingFaceFiles = new HashSet<>();
    for (Recording recording : study.getRecordings()) {
      findRestingFaceFile(recording).map(StudyOptions::normalize).ifPresent(restingFaceFiles::add);
    }
    List<Recording> recordings = new ArrayList<>();
    for (Path input : inputs) {
      Optional<Recording> listed = study.findRecording(input);
      if (listed.isEmpty() && Files.exists(input) && !restingFaceFiles.contains(normalize(input))) {
        warnings.accept(input + ": not listed in " + tableFile + ", so it is in no comparison");
      }
      recordings.add(listed.orElseGet(() -> Recording.createUnlisted(input)));
    }
    return List.copyOf(recordings);
  }

  private Optional<Path> findRestingFaceFile(Recording recording) {
    return Optional.ofNullable(recording.restingFaceFile())
        .or(() -> Optional.ofNullable(restingFaceFile));
  }

  private static Path normalize(Path file) {
    return file.toAbsolutePath().normalize();
  }
}
