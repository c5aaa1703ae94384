package dev.mien.cli;

import dev.mien.internal.AtomicFile;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import picocli.CommandLine.Option;

/**
 * Guards the files that a command writes, as a picocli mixin. An output never replaces an input or
 * another output, and replaces any other file only with {@code --overwrite}.
 */
public final class OutputFiles {
  private static final Set<Path> TEMPORARY_FILES = ConcurrentHashMap.newKeySet();

  static {
    // SIGINT skips finally blocks, so temporary files need a shutdown hook.
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> TEMPORARY_FILES.forEach(temporaryFile -> temporaryFile.toFile().delete())));
  }

  @Option(
      names = "--overwrite",
      description = "Lets outputs replace existing files, but never an input.")
  private boolean overwrite;

  private final Set<Path> inputs = new HashSet<>();
  private final Set<String> reservedKeys = new HashSet<>();

  /** Registers {@code files} as inputs, which no output may replace. */
  public void addInputs(List<Path> files) throws IOException {
    for (Path file : files) {
      inputs.add(resolveLinks(file));
    }
  }

  /** Returns whether {@code file} is already reserved as an output. */
  public boolean isReserved(Path file) throws IOException {
    return reservedKeys.contains(createKey(file));
  }

  /**
   * Reserves {@code file} as an output and creates its directory, so that an unwritable path fails
   * before the work starts.
   */
  public void reserve(Path file) throws IOException {
    Path realPath = resolveLinks(file);
    if (inputs.contains(realPath)) {
      throw createError(file, "it is one of the inputs, so choose another name");
    } else if (Files.exists(realPath) && !Files.isRegularFile(realPath)) {
      throw createError(file, "expected the name of a file to write, not of a directory or device");
    } else if (Files.exists(realPath) && !overwrite) {
      throw createError(file, "the file exists; add --overwrite to replace it");
    }
    Path directory = Files.createDirectories(realPath.getParent());
    if (!Files.isWritable(directory) || (Files.exists(realPath) && !Files.isWritable(realPath))) {
      throw createError(file, "it or its directory is read-only");
    }
    reservedKeys.add(createKey(file));
  }

  /** Writes {@code content} to a temporary file, then renames that to {@code file}. */
  public static void writeAtomically(Path file, AtomicFile.Content content) throws IOException {
    AtomicFile.write(
        resolveLinks(file),
        temporaryFile -> {
          TEMPORARY_FILES.add(temporaryFile);
          try {
            content.writeTo(temporaryFile);
          } finally {
            TEMPORARY_FILES.remove(temporaryFile);
          }
        });
  }

  /** Returns the exception for an invalid output {@code file}. */
  public static IOException createError(Path file, String reason) {
    return new FileSystemException(file.toString(), null, reason);
  }

  /** Folds case, because some file systems are case-insensitive. */
  private static String createKey(Path file) throws IOException {
    return resolveLinks(file).toString().toLowerCase(Locale.ROOT);
  }

  /** Resolves symbolic links in the longest existing prefix of {@code file}. */
  private static Path resolveLinks(Path file) throws IOException {
    Path absolute = file.toAbsolutePath();
    Path parent = absolute.getParent();
    if (parent == null || Files.exists(absolute)) {
      return absolute.toRealPath();
    }
    Path resolved = resolveLinks(parent).resolve(absolute.getFileName()).normalize();
    return Files.exists(resolved) ? resolved.toRealPath() : resolved;
  }
}
