package dev.mien.impl.model.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mien.Emotion;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.List;

/** Writes what {@link BinaryReader} reads. */
public final class BinaryWriter {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  /** Writes a 32-bit integer. */
  public BinaryWriter writeInt(int value) {
    out.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(value).array());
    return this;
  }

  /** Writes a number, rounded to a float. */
  public BinaryWriter writeFloat(double value) {
    return writeInt(Float.floatToIntBits((float) value));
  }

  /** Writes a length and that many numbers. */
  public BinaryWriter writeVector(double[] values) {
    writeInt(values.length);
    for (double value : values) {
      writeFloat(value);
    }
    return this;
  }

  /** Writes a count and that many vectors. */
  public BinaryWriter writeMatrix(double[][] rows) {
    writeInt(rows.length);
    for (double[] row : rows) {
      writeVector(row);
    }
    return this;
  }

  /** Writes a length and that many bytes. */
  public BinaryWriter writeBytes(byte[] bytes) {
    writeInt(bytes.length);
    out.writeBytes(bytes);
    return this;
  }

  /** Writes a length and that many bytes of UTF-8. */
  public BinaryWriter writeString(String text) {
    return writeBytes(text.getBytes(UTF_8));
  }

  /** Writes a count and that many names, with the emotions in uppercase as format 1 has them. */
  public BinaryWriter writeLabels(List<String> labels) {
    writeInt(labels.size());
    labels.forEach(label -> writeString(Emotion.ofLabel(label).map(Emotion::name).orElse(label)));
    return this;
  }

  /** Returns all that was written. */
  public byte[] toBytes() {
    return out.toByteArray();
  }
}
