package dev.mien.deep.bundled.face;

import dev.mien.impl.detection.FaceAnalyzer;
import dev.mien.impl.detection.FaceSearch;
import dev.mien.impl.detection.MeshFinder;
import dev.mien.impl.model.Appearance;
import dev.mien.impl.model.io.BinaryReader;
import dev.mien.impl.model.io.BinaryWriter;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import dev.mien.teachers.LandmarkTeacher;
import dev.mien.teachers.LandmarkTeacher.Annotation;
import dev.mien.training.Progress;
import dev.mien.training.internal.measure.ParallelMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Labels close-ups with landmarks, pose and blendshapes, on all cores.
 *
 * @param teacherDirectory the directory of the teachers' networks
 * @param checkpointDirectory where finished chunks are stored
 */
record LandmarkLabeler(Path teacherDirectory, Path checkpointDirectory) {
  private static final Logger LOG = LoggerFactory.getLogger(LandmarkLabeler.class);
  private static final int COORDINATE_COUNT = 2 * FaceShape.POINTS;

  private record Annotator(FaceAnalyzer analyzer, LandmarkTeacher teacher) {
    Optional<Annotation> annotate(Pixels image) {
      return new FaceSearch(analyzer)
          .findCloseUp(image).stream()
              .findFirst()
              .flatMap(face -> teacher.annotate(image, face.region()));
    }

    Optional<Annotation> annotateApproximately(Pixels image) {
      return new FaceSearch(analyzer)
          .findInPhoto(image).stream()
              .findFirst()
              .map(face -> new Annotation(face.shape(), new float[NetworkLayout.ACTION_COUNT]));
    }

    void close() {
      analyzer.close();
      teacher.close();
    }
  }

  /**
   * Returns each image's face, or empty where none is found. The teacher rejects many blurred faces
   * and profiles; for those, the landmarks come from the bundled mesh and all blendshapes are 0.
   */
  List<Optional<AnnotatedFace>> label(List<Pixels> images) throws IOException {
    List<Optional<Annotation>> exact = annotateCached(images, "annotations", Annotator::annotate);
    List<Pixels> rejected =
        IntStream.range(0, images.size())
            .filter(i -> exact.get(i).isEmpty())
            .mapToObj(images::get)
            .toList();
    Iterator<Optional<Annotation>> approximate =
        annotateCached(rejected, "mesh-annotations", Annotator::annotateApproximately).iterator();
    List<Optional<AnnotatedFace>> faces = new ArrayList<>();
    for (Pixels image : images) {
      faces.add(
          exact
              .get(faces.size())
              .or(approximate::next)
              .map(it -> new AnnotatedFace(image, it.shape(), it.blendshapes(), Optional.empty())));
    }
    return faces;
  }

  private List<Optional<Annotation>> annotateCached(
      List<Pixels> images,
      String cacheExtension,
      BiFunction<Annotator, Pixels, Optional<Annotation>> annotationFunction)
      throws IOException {
    List<Optional<Annotation>> annotations = new ArrayList<>();
    for (List<Pixels> chunk : LabelCache.split(images)) {
      byte[] bytes =
          new LabelCache(checkpointDirectory)
              .getOrCompute(
                  chunk, cacheExtension, () -> encode(annotate(chunk, annotationFunction)));
      annotations.addAll(BinaryReader.readFully(bytes, in -> decode(in, chunk.size())));
    }
    return annotations;
  }

  private List<Optional<Annotation>> annotate(
      List<Pixels> chunk, BiFunction<Annotator, Pixels, Optional<Annotation>> annotationFunction) {
    LOG.info("Labeling the landmarks of {} faces", chunk.size());
    return ParallelMapper.map(
        "Labeling landmarks",
        chunk,
        () ->
            new Annotator(
                FaceAnalyzer.open(new MeshFinder(), Optional.empty(), Appearance.NONE),
                new LandmarkTeacher(teacherDirectory)),
        Annotator::close,
        annotationFunction,
        Progress.NONE);
  }

  private static byte[] encode(List<Optional<Annotation>> chunk) {
    BinaryWriter out = new BinaryWriter();
    for (Optional<Annotation> face : chunk) {
      out.writeInt(face.isPresent() ? 1 : 0);
      face.ifPresent(annotation -> writeAnnotation(annotation, out));
    }
    return out.toBytes();
  }

  private static void writeAnnotation(Annotation annotation, BinaryWriter out) {
    FaceShape shape = annotation.shape();
    for (int point = 0; point < FaceShape.POINTS; point++) {
      out.writeFloat(shape.x(point)).writeFloat(shape.y(point));
    }
    out.writeFloat(shape.pose().yaw()).writeFloat(shape.pose().pitch());
    SyntheticFaceCodec.writeFloats(annotation.blendshapes(), out);
  }

  private static List<Optional<Annotation>> decode(BinaryReader in, int count) {
    List<Optional<Annotation>> chunk = new ArrayList<>();
    while (chunk.size() < count) {
      chunk.add(
          in.readInt() == 0
              ? Optional.empty()
              : Optional.of(
                  new Annotation(
                      new FaceShape(
                          SyntheticFaceCodec.readFloats(in, COORDINATE_COUNT),
                          in.readFloat(),
                          in.readFloat()),
                      SyntheticFaceCodec.readFloats(in, NetworkLayout.ACTION_COUNT))));
    }
    return chunk;
  }
}
