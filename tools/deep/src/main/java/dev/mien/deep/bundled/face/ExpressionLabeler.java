package dev.mien.deep.bundled.face;

import dev.mien.spi.Pixels;
import dev.mien.teachers.ExpressionTeacher;
import dev.mien.training.Progress;
import dev.mien.training.internal.measure.ParallelMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Labels faces with the {@link ExpressionTeacher}, on all cores.
 *
 * @param teacherDirectory the directory of the teachers' networks
 * @param checkpointDirectory where finished chunks are stored
 */
public record ExpressionLabeler(Path teacherDirectory, Path checkpointDirectory) {
  private static final Logger LOG = LoggerFactory.getLogger(ExpressionLabeler.class);

  /** Returns {@code faces} with the teacher's output for each. */
  List<AnnotatedFace> label(List<AnnotatedFace> faces) throws IOException {
    byte[] onnx = Files.readAllBytes(teacherDirectory.resolve(ExpressionTeacher.FILE_NAME));
    List<AnnotatedFace> labeled = new ArrayList<>();
    for (List<AnnotatedFace> chunk : LabelCache.split(faces)) {
      List<Pixels> images = chunk.stream().map(AnnotatedFace::image).toList();
      var outputs =
          ByteBuffer.wrap(
                  new LabelCache(checkpointDirectory)
                      .getOrCompute(images, "expressions", () -> predict(onnx, chunk)))
              .asFloatBuffer();
      for (AnnotatedFace face : chunk) {
        float[] output = new float[ExpressionTeacher.OUTPUT_LENGTH];
        outputs.get(output);
        labeled.add(face.withTeacherOutput(output));
      }
    }
    return labeled;
  }

  private static byte[] predict(byte[] onnx, List<AnnotatedFace> faces) {
    LOG.info("Labeling the expressions of {} faces", faces.size());
    var bytes = ByteBuffer.allocate(faces.size() * ExpressionTeacher.OUTPUT_LENGTH * Float.BYTES);
    ParallelMapper.map(
            "Labeling expressions",
            faces,
            () -> new ExpressionTeacher(onnx),
            ExpressionTeacher::close,
            (teacher, face) -> teacher.predict(face.image(), face.shape().region()),
            Progress.NONE)
        .forEach(bytes.asFloatBuffer()::put);
    return bytes.array();
  }
}
