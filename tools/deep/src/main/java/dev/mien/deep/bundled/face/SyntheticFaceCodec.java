package dev.mien.deep.bundled.face;

import dev.mien.Emotion;
import dev.mien.ImageFrame;
import dev.mien.PixelFormat;
import dev.mien.impl.model.io.BinaryReader;
import dev.mien.impl.model.io.BinaryWriter;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import dev.mien.teachers.ExpressionTeacher;
import dev.mien.training.data.Label;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Serializes synthetic faces in grayscale, because only the teacher needs their color. */
final class SyntheticFaceCodec {
  private SyntheticFaceCodec() {}

  static byte[] encode(List<AnnotatedFace> faces) {
    var out = new BinaryWriter().writeInt(faces.size());
    for (AnnotatedFace face : faces) {
      out.writeBytes(toGray(face.image())).writeVector(Shapes.toCoordinates(face.shape()));
      out.writeFloat(face.shape().pose().yaw()).writeFloat(face.shape().pose().pitch());
      writeFloats(face.blendshapes(), out);
      writeFloats(face.teacherOutput(), out);
      out.writeInt(face.label().isPresent() ? 1 : 0);
      face.label().ifPresent(label -> writeLabel(label, out));
    }
    return out.toBytes();
  }

  static List<AnnotatedFace> decode(byte[] bytes) {
    return BinaryReader.readFully(
        bytes, in -> Stream.generate(() -> readFace(in)).limit(in.readInt()).toList());
  }

  private static AnnotatedFace readFace(BinaryReader in) {
    int size = FaceMorpher.SIZE_PIXELS;
    Pixels image =
        ImageFrame.wrap(ByteBuffer.wrap(in.readBytes()), size, size, size, PixelFormat.GRAY)
            .pixels();
    FaceShape shape =
        Shapes.fromCoordinates(in.readVector(2 * FaceShape.POINTS), in.readFloat(), in.readFloat());
    float[] blendshapes = readFloats(in, NetworkLayout.ACTION_COUNT);
    float[] teacherOutput = readFloats(in, ExpressionTeacher.OUTPUT_LENGTH);
    Optional<Label> label = in.readInt() == 0 ? Optional.empty() : Optional.of(readLabel(in));
    return new AnnotatedFace(image, shape, blendshapes, label, teacherOutput);
  }

  private static void writeLabel(Label label, BinaryWriter out) {
    out.writeVector(label.shares()).writeInt(label.agreed().isPresent() ? 1 : 0);
    label.agreed().ifPresent(out::writeString);
    out.writeString(label.original());
  }

  private static Label readLabel(BinaryReader in) {
    double[] fractions = in.readVector(Emotion.LABELS.size());
    Map<String, Double> votes = new HashMap<>();
    Emotion.LABELS.forEach(name -> votes.put(name, fractions[votes.size()]));
    return new Label(
        votes,
        in.readInt() == 0 ? Optional.empty() : Optional.of(in.readString()),
        in.readString());
  }

  static void writeFloats(float[] values, BinaryWriter out) {
    for (float value : values) {
      out.writeFloat(value);
    }
  }

  static float[] readFloats(BinaryReader in, int count) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = (float) in.readFloat();
    }
    return values;
  }

  private static byte[] toGray(Pixels image) {
    byte[] gray = new byte[image.width() * image.height()];
    image.forEachRow((row, y) -> {
      for (int x = 0; x < row.length; x++) {
        int weightedSum =
            299 * (row[x] >> 16 & 0xff) + 587 * (row[x] >> 8 & 0xff) + 114 * (row[x] & 0xff);
        gray[y * row.length + x] = (byte) ((weightedSum + 500) / 1000);
      }
    });
    return gray;
  }
}
