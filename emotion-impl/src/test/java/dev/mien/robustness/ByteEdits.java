package dev.mien.robustness;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/** Byte-level edits that simulate camera metadata, editors and file corruption. */
final class ByteEdits {
  /** The offset of the end of a PNG's header chunk. */
  static final int AFTER_PNG_HEADER = 33;

  private ByteEdits() {}

  static byte[] toAscii(String text) {
    return text.getBytes(ISO_8859_1);
  }

  static byte[] join(byte[]... parts) {
    var out = new ByteArrayOutputStream();
    Arrays.stream(parts).forEach(out::writeBytes);
    return out.toByteArray();
  }

  static byte[] insert(byte[] file, int offset, byte[] added) {
    return join(Arrays.copyOf(file, offset), added, Arrays.copyOfRange(file, offset, file.length));
  }

  static byte[] patch(byte[] file, Consumer<ByteBuffer> change) {
    byte[] copy = file.clone();
    change.accept(ByteBuffer.wrap(copy));
    return copy;
  }

  static int find(byte[] file, String text) {
    return new String(file, ISO_8859_1).indexOf(text);
  }

  static int findMarker(byte[] jpeg, int code) {
    return find(jpeg, new String(new char[] {0xff, (char) code}));
  }

  /** Returns a copy that is truncated, or has a few bytes changed or inserted. */
  static byte[] corrupt(byte[] file, Random random) {
    // Headers and length fields are concentrated at the start.
    int offset = random.nextInt(random.nextBoolean() ? file.length : Math.min(file.length, 96));
    int[] extremes = {0, 1, -1, 1 << 20, Integer.MAX_VALUE, Integer.MIN_VALUE, 0x7f7fffff};
    int extreme = extremes[random.nextInt(extremes.length)];
    return switch (random.nextInt(4)) {
      case 0 -> Arrays.copyOf(file, offset);
      case 1 -> insert(file, offset, new byte[1 + random.nextInt(8)]);
      case 2 -> patch(file, bytes -> bytes.putInt(Math.min(offset, file.length - 4), extreme));
      default ->
          patch(file, bytes -> bytes.put(offset, (byte) (file[offset] ^ (1 << random.nextInt(8)))));
    };
  }

  static byte[] createExif(int orientation) {
    return ByteBuffer.allocate(26)
        .put(toAscii("MM\0*"))
        .putInt(8)
        .putShort((short) 1)
        .putShort((short) 274)
        .putShort((short) 3)
        .putInt(1)
        .putShort((short) orientation)
        .array();
  }

  static byte[] createJpegSegment(int marker, byte[] data) {
    return ByteBuffer.allocate(4 + data.length)
        .putShort((short) (0xff00 | marker))
        .putShort((short) (2 + data.length))
        .put(data)
        .array();
  }

  static byte[] createPngChunk(String name, byte[] data) {
    byte[] body = join(toAscii(name), data);
    CRC32 crc = new CRC32();
    crc.update(body);
    return ByteBuffer.allocate(8 + body.length)
        .putInt(data.length)
        .put(body)
        .putInt((int) crc.getValue())
        .array();
  }

  /** Changes the field with {@code tag} in a little-endian TIFF. */
  static byte[] patchTiffField(byte[] tiff, int tag, Consumer<ByteBuffer> change) {
    return patch(
        tiff,
        bytes -> {
          int offset = bytes.order(LITTLE_ENDIAN).getInt(4) + 2;
          while (bytes.getChar(offset) != tag) {
            offset += 12;
          }
          change.accept(bytes.slice(offset, 12).order(LITTLE_ENDIAN));
        });
  }

  static byte[] setTiffField(byte[] tiff, int tag, int value) {
    return patchTiffField(tiff, tag, field -> field.putInt(4, 1).putInt(8, value));
  }
}
