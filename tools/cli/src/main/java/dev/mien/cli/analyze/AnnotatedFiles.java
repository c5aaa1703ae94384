package dev.mien.cli.analyze;

import dev.mien.cli.OutputFiles;
import dev.mien.video.MediaKind;
import dev.mien.video.internal.VideoWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Chooses the paths of the annotated copies. */
final class AnnotatedFiles {
  private static final Set<String> PHOTO_EXTENSIONS = Set.of("jpg", "jpeg", "png");

  private AnnotatedFiles() {}

  /**
   * Reserves and returns an output for each of {@code files}: {@code target} itself if it has a
   * photo or video extension, and otherwise a file in that directory.
   */
  static List<Path> reserveFiles(List<Path> files, Path target, OutputFiles outputs)
      throws IOException {
    boolean targetIsFile = MediaKind.byName(target).isPresent() && !Files.isDirectory(target);
    if (targetIsFile && files.size() > 1) {
      throw OutputFiles.createError(
          target, "--annotate must name a directory when there are several inputs");
    }
    List<Path> outputFiles = new ArrayList<>();
    for (Path file : files) {
      boolean isVideo = MediaKind.of(file) == MediaKind.VIDEO;
      Path output = targetIsFile ? target : target.resolve(file.getFileName());
      if (!(isVideo
          ? VideoWriter.canWrite(output)
          : PHOTO_EXTENSIONS.contains(MediaKind.extension(output)))) {
        if (targetIsFile) {
          throw OutputFiles.createError(
              output, "the name must end in " + (isVideo ? ".mp4, .mov or .mkv" : ".png or .jpg"));
        }
        output = target.resolve(file.getFileName() + (isVideo ? ".mp4" : ".png"));
      }
      String name = output.getFileName().toString();
      for (int suffix = 2; outputs.isReserved(output); suffix++) {
        output =
            output.resolveSibling(
                new StringBuilder(name).insert(name.lastIndexOf('.'), "-" + suffix).toString());
      }
      outputs.reserve(output);
      outputFiles.add(output);
    }
    return outputFiles;
  }
}
