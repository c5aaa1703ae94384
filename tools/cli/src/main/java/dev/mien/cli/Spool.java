package dev.mien.cli;

import static java.nio.file.StandardOpenOption.APPEND;

import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Buffers text until its consumer is ready, spilling to a temporary file when it grows large. */
public final class Spool implements Closeable {
  private static final int MAX_BUFFERED_CHARS = 1 << 16;

  private final StringBuilder buffer = new StringBuilder();
  private @Nullable Path spillFile;
  private @Nullable Consumer<String> sink;

  /** Appends {@code text}, which must consist of complete lines. */
  public synchronized void append(String text) throws IOException {
    if (text.isEmpty()) {
      return;
    }
    if (sink != null) {
      sink.accept(text);
    } else if (buffer.append(text).length() > MAX_BUFFERED_CHARS) {
      if (spillFile == null) {
        spillFile = Files.createTempFile("mien-", ".txt");
        spillFile.toFile().deleteOnExit();
      }
      Files.writeString(spillFile, buffer, APPEND);
      buffer.setLength(0);
    }
  }

  /** Passes the buffered text to {@code sink}, and forwards all later text to it. */
  public synchronized void drainTo(Consumer<String> sink) throws IOException {
    if (spillFile != null) {
      try (Stream<String> lines = Files.lines(spillFile)) {
        lines.forEachOrdered(line -> sink.accept(line + "\n"));
      }
    }
    sink.accept(buffer.toString());
    this.sink = sink;
  }

  /** Writes the buffered text to {@code out}. */
  public synchronized void copyTo(Writer out) throws IOException {
    if (spillFile != null) {
      try (Reader in = Files.newBufferedReader(spillFile)) {
        in.transferTo(out);
      }
    }
    out.append(buffer);
  }

  @Override
  public synchronized void close() throws IOException {
    sink = text -> {};
    if (spillFile != null) {
      Files.deleteIfExists(spillFile);
    }
  }
}
