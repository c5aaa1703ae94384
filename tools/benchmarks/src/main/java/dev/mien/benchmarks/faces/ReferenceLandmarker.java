package dev.mien.benchmarks.faces;

import dev.mien.ImageFrame;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Region;
import dev.mien.teachers.LandmarkTeacher;
import java.util.Optional;

/** The teacher's landmarks, which serve as the ground truth. */
final class ReferenceLandmarker {
  private final LandmarkTeacher teacher;

  ReferenceLandmarker(LandmarkTeacher teacher) {
    this.teacher = teacher;
  }

  /** Fits the face from {@code guess}, then refits, so that the initial region hardly matters. */
  Optional<FaceShape> fitNear(ImageFrame frame, Region guess) {
    return fit(frame, guess).flatMap(first -> fit(frame, first.region()));
  }

  private Optional<FaceShape> fit(ImageFrame frame, Region region) {
    return teacher.annotate(frame.pixels(), region).map(LandmarkTeacher.Annotation::shape);
  }
}
