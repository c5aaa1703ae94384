package dev.mien.impl.model.io;

import static dev.mien.impl.model.Checks.require;
import static dev.mien.internal.Engine.ModelSource.MAX_BYTES;
import static dev.mien.internal.Engine.ModelSource.createHeapException;

import dev.mien.MienException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** The ZIP archive around a model's parts. Its checksums catch damage before any part is used. */
final class Archive {
  // The same model gives the same bytes.
  private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);
  private static final int MAX_PART_COUNT = 256;
  private static final byte[] LOCAL_HEADER_SIGNATURE = {'P', 'K', 3, 4};
  private static final byte[] END_RECORD_SIGNATURE = {'P', 'K', 5, 6};
  private static final int END_RECORD_BYTES = 22;
  private static final int MAX_COMMENT_BYTES = 0xffff;

  private Archive() {}

  /** Reads to the end or just past the limit, unless the ZIP signature is missing. */
  static byte[] read(InputStream stream) throws IOException {
    var in = new PushbackInputStream(stream, LOCAL_HEADER_SIGNATURE.length);
    byte[] start = in.readNBytes(LOCAL_HEADER_SIGNATURE.length);
    checkSignature(start);
    in.unread(start);
    try {
      return in.readNBytes(MAX_BYTES + 1);
    } catch (OutOfMemoryError e) {
      throw createHeapException(e);
    }
  }

  static byte[] pack(Map<String, byte[]> parts) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> part : parts.entrySet()) {
        ZipEntry entry = new ZipEntry(part.getKey());
        entry.setTimeLocal(FIXED_TIME);
        zip.putNextEntry(entry);
        zip.write(part.getValue());
      }
    }
    return bytes.toByteArray();
  }

  static Map<String, byte[]> unpack(byte[] bytes) throws IOException {
    checkSize(bytes.length);
    checkSignature(bytes);
    require(hasEndRecord(bytes), "it is cut off");
    Map<String, byte[]> parts = new LinkedHashMap<>();
    int totalBytes = 0;
    try (var zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        byte[] part = zip.readNBytes(MAX_BYTES + 1 - totalBytes);
        totalBytes += part.length;
        checkSize(totalBytes);
        require(
            parts.put(entry.getName(), part) == null,
            "the part " + entry.getName() + " occurs twice");
        require(parts.size() <= MAX_PART_COUNT, "it has more than " + MAX_PART_COUNT + " parts");
      }
    }
    return parts;
  }

  static byte[] getPart(Map<String, byte[]> parts, String name) {
    byte[] part = parts.get(name);
    if (part == null) {
      throw new IllegalArgumentException(name + " is missing");
    }
    return part;
  }

  static void checkSize(long bytes) {
    if (bytes > MAX_BYTES) {
      throw new MienException("The model is too large: the limit is " + (MAX_BYTES >> 20) + " MB");
    }
  }

  private static void checkSignature(byte[] bytes) {
    if (!matchesAt(bytes, 0, LOCAL_HEADER_SIGNATURE)) {
      throw new MienException(bytes.length == 0 ? "The model is empty" : "Not a Mien model");
    }
  }

  /** {@link ZipInputStream} does not detect an archive that is truncated between two parts. */
  private static boolean hasEndRecord(byte[] bytes) {
    int last = bytes.length - END_RECORD_BYTES;
    for (int offset = last; offset >= Math.max(0, last - MAX_COMMENT_BYTES); offset--) {
      if (matchesAt(bytes, offset, END_RECORD_SIGNATURE)) {
        return true;
      }
    }
    return false;
  }

  private static boolean matchesAt(byte[] bytes, int offset, byte[] signature) {
    return offset + signature.length <= bytes.length
        && Arrays.equals(bytes, offset, offset + signature.length, signature, 0, signature.length);
  }
}
