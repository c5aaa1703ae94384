package dev.mien.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/** Standard output that throws when a write fails, which {@code System.out} does not. */
final class StandardOutput extends OutputStream {
  private static final int S_IFMT = 0xf000;
  private static final int S_IFIFO = 0x1000;
  private static final int S_IFSOCK = 0xc000;

  private final OutputStream out = new FileOutputStream(FileDescriptor.out);
  private boolean failed;

  private StandardOutput() {}

  static PrintWriter open() {
    return new PrintWriter(new StandardOutput(), false, UTF_8);
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    if (failed) {
      return;
    }
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      failed = true;
      throw isPipe()
          ? new PipeClosedException()
          : new IllegalStateException("Cannot write the results: " + e.getMessage(), e);
    }
  }

  /**
   * Checks the file type, because the exception's message is localized and cannot identify EPIPE.
   */
  private static boolean isPipe() {
    try {
      int type = (int) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & S_IFMT;
      return type == S_IFIFO || type == S_IFSOCK;
    } catch (IOException | UnsupportedOperationException _) {
      return true;
    }
  }

  /** The reader closed the pipe, as {@code head} does. */
  static final class PipeClosedException extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }
}
