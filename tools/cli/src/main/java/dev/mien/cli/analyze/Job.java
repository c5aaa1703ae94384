package dev.mien.cli.analyze;

import dev.mien.RestingFace;
import dev.mien.cli.Spool;
import dev.mien.cli.report.FileReport;
import dev.mien.cli.study.Recording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One input file and the destinations of its results. Only {@code rows} is thread-safe. */
record Job(
    Recording recording,
    @Nullable RestingFace restingFace,
    @Nullable Path annotatedFile,
    @Nullable FileReport report,
    Spool rows,
    List<String> errors) {
  Job(
      Recording recording,
      @Nullable RestingFace restingFace,
      @Nullable Path annotatedFile,
      @Nullable FileReport report) {
    this(recording, restingFace, annotatedFile, report, new Spool(), new ArrayList<>());
  }

  Path file() {
    return recording.file();
  }

  /** Records {@code message}, prefixed with the file's name unless it contains that. */
  void addError(String message) {
    errors.add(message.contains(file().toString()) ? message : file() + ": " + message);
  }
}
