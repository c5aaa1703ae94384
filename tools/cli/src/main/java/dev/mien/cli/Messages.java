package dev.mien.cli;

import static java.util.Objects.requireNonNullElse;

import dev.mien.Status;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import java.util.regex.Pattern;

/** Formats text for a terminal. */
public final class Messages {
  /** Control characters, line separators and bidirectional overrides. */
  private static final Pattern CONTROL_CHARACTER =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202a-\\u202e\\u2066-\\u2069]");

  private Messages() {}

  /** Returns the line to print on standard error for {@code message}. */
  public static String formatError(String message) {
    return "mien: " + escapeControls(message);
  }

  /** Returns {@code status} as lower-case words. */
  public static String formatStatus(Status status) {
    return status.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** Replaces each control character in {@code text} with its Unicode escape. */
  public static String escapeControls(String text) {
    return CONTROL_CHARACTER
        .matcher(text)
        .replaceAll(
            match -> String.format(Locale.ROOT, "\\\\u%04x", (int) match.group().charAt(0)));
  }

  /**
   * Returns the message of {@code failure}, adding the reason that the JDK's file exceptions give
   * only by their type.
   */
  public static String describeFailure(Throwable failure) {
    return switch (failure) {
      case UncheckedIOException e when e.getCause() != null -> describeFailure(e.getCause());
      case OutOfMemoryError _ ->
          "Out of memory: raise the heap limit, for example with JAVA_OPTS=-Xmx4g";
      case FileSystemException e when e.getReason() == null -> e.getMessage() + ": " + getReason(e);
      default -> requireNonNullElse(failure.getMessage(), failure.toString());
    };
  }

  private static String getReason(FileSystemException failure) {
    return switch (failure) {
      case NoSuchFileException _ -> "no such file or directory";
      case AccessDeniedException _ -> "permission denied";
      case FileAlreadyExistsException _ -> "a file with that name already exists";
      default -> failure.getClass().getSimpleName();
    };
  }
}
