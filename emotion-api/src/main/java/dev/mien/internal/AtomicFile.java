package dev.mien.internal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes files atomically. Every file that Mien's modules write goes through this class. */
public final class AtomicFile {
  private static final Pattern EXTENSION = Pattern.compile("\\.\\w{1,16}$");

  private AtomicFile() {}

  /** Writes the content of a file. */
  @FunctionalInterface
  public interface Content {
    /** Writes all content to {@code temporaryFile}, which has the extension of the final file. */
    void writeTo(Path temporaryFile) throws IOException;
  }

  /**
   * Writes a temporary file in the directory of {@code file}, and renames it only if that succeeds.
   * A replaced file keeps its permissions and the symbolic links to it.
   */
  public static void write(Path file, Content content) throws IOException {
    Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new FileSystemException(file.toString(), null, "it is not a regular file");
    }
    Path directory = target.getParent();
    if (directory == null || !Files.isDirectory(directory)) {
      throw new NoSuchFileException(file.toString(), null, "its directory does not exist");
    }
    if (!Files.isWritable(directory) || (Files.exists(target) && !Files.isWritable(target))) {
      throw new AccessDeniedException(file.toString(), null, "it or its directory is read-only");
    }
    Path temporaryFile = Files.createFile(directory.resolve(createTemporaryName(target)));
    try {
      var posixView = Files.getFileAttributeView(temporaryFile, PosixFileAttributeView.class);
      if (posixView != null && Files.exists(target)) {
        posixView.setPermissions(Files.getPosixFilePermissions(target));
      }
      content.writeTo(temporaryFile);
      flush(temporaryFile);
      Files.move(temporaryFile, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporaryFile);
    }
  }

  /** Reuses only the extension, because the target's name may already have the maximum length. */
  private static String createTemporaryName(Path target) {
    Matcher extension = EXTENSION.matcher(target.getFileName().toString());
    return ".draft-" + UUID.randomUUID() + (extension.find() ? extension.group() : "");
  }

  /**
   * Syncs to disk with the interrupt flag cleared, because an interrupt would close the channel.
   */
  private static void flush(Path temporaryFile) throws IOException {
    boolean interrupted = Thread.interrupted();
    try (FileChannel channel = FileChannel.open(temporaryFile, StandardOpenOption.WRITE)) {
      channel.force(true);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
