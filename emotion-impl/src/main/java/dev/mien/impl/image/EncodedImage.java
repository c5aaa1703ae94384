package dev.mien.impl.image;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** The bytes of an image file, whose header can be read without the rest. */
sealed interface EncodedImage {
  long length();

  InputStream open() throws IOException;

  /** Returns the first {@code count} bytes, or all if there are fewer. */
  default byte[] readPrefix(int count) throws IOException {
    try (InputStream in = open()) {
      return in.readNBytes(count);
    }
  }

  /** Puts all {@link #length} bytes into a buffer. */
  default void copyTo(ByteBuffer target) throws IOException {
    // The JDK copies each read through a native buffer of its size, which the thread then keeps.
    byte[] chunk = new byte[(int) Math.min(length(), 1 << 16)];
    try (InputStream in = open()) {
      for (long remaining = length(); remaining > 0; remaining -= chunk.length) {
        int byteCount = (int) Math.min(chunk.length, remaining);
        if (in.readNBytes(chunk, 0, byteCount) < byteCount) {
          throw ImageDecodeException.createDamaged(null);
        }
        target.put(chunk, 0, byteCount);
      }
    }
  }

  static EncodedImage of(Path file) throws IOException {
    var attributes = Files.readAttributes(file, BasicFileAttributes.class);
    if (!attributes.isRegularFile()) {
      throw new IOException(
          attributes.isDirectory()
              ? "It is a directory"
              : "It is a pipe or device, not a regular file");
    }
    return new OnDisk(file, attributes.size());
  }

  record OnDisk(Path file, long length) implements EncodedImage {
    @Override
    public InputStream open() throws IOException {
      // Unlike a channel, this stream is not closed by an interrupt.
      return Files.newInputStream(file);
    }
  }

  record InMemory(byte[] bytes) implements EncodedImage {
    @Override
    public long length() {
      return bytes.length;
    }

    @Override
    public InputStream open() {
      return new ByteArrayInputStream(bytes);
    }
  }
}
