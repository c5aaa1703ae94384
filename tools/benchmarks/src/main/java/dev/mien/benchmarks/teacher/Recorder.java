package dev.mien.benchmarks.teacher;

import dev.mien.Emotion;
import dev.mien.ImageFrame;
import dev.mien.Status;
import dev.mien.benchmarks.render.FrameSequence;
import dev.mien.impl.Plugins;
import dev.mien.impl.detection.Blendshapes;
import dev.mien.impl.detection.FaceBoxes;
import dev.mien.impl.detection.Observation;
import dev.mien.impl.math.Vectors;
import dev.mien.impl.model.FeatureSpace;
import dev.mien.impl.model.Model;
import dev.mien.impl.pipeline.FaceMeasurement;
import dev.mien.impl.pipeline.FeatureExtractor;
import dev.mien.impl.pipeline.InferenceContext;
import dev.mien.impl.tracking.Track;
import dev.mien.impl.tracking.Tracker;
import dev.mien.internal.FaceFilter;
import dev.mien.spi.Pixels;
import dev.mien.teachers.ExpressionTeacher;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** Runs Mien's tracker, and the teacher on each face that Mien would read. Not thread-safe. */
final class Recorder implements AutoCloseable {
  // The recognizer's default.
  private static final int MAX_FACES = 16;

  private final FeatureSpace space;
  private final FeatureExtractor extractor;
  private final InferenceContext context;
  private final ExpressionTeacher teacher;

  Recorder(Model model, byte[] teacherOnnx) {
    space = model.features();
    extractor = new FeatureExtractor(space.recipe());
    context = Plugins.openContext(model);
    teacher = new ExpressionTeacher(teacherOnnx);
  }

  Recording record(FrameSequence sequence) {
    var tracker = new Tracker<>(MAX_FACES, FaceFilter.NONE, Object::new);
    List<Recording.Frame> frames = new ArrayList<>();
    for (int index = 0; index < sequence.length(); index++) {
      ImageFrame frame = sequence.getFrame(index);
      Duration time = frame.time().orElseThrow();
      for (Track<Object> track :
          tracker.update(context.search(), frame.pixels(), time.toNanos() / 1e9)) {
        Observation face = track.getFace();
        if (tracker.getPrimaryId().equals(OptionalLong.of(track.getId()))
            && face.status() == Status.OK
            && face.isConfident()) {
          frames.add(
              new Recording.Frame(
                  index,
                  time,
                  FaceBoxes.toFace(track.getId(), face.shape(), frame.pixels()),
                  track.isVerified(),
                  measure(face),
                  predictLogits(frame.pixels(), face)));
        }
      }
    }
    return new Recording(frames);
  }

  private FaceMeasurement measure(Observation face) {
    return new FaceMeasurement(
        space.projection().apply(extractor.measure(face)),
        Blendshapes.computeLevels(face.actions()),
        face.shape().pose().pitch()
            + Blendshapes.computeEyePitch(face.actions(), space.recipe().faceSpec().gaze()));
  }

  /** Centers the logits, as an offset common to all of them would pass for motion noise. */
  private double[] predictLogits(Pixels image, Observation face) {
    float[] output = teacher.predict(image, face.region());
    double[] logits =
        IntStream.range(0, Emotion.LABELS.size()).mapToDouble(i -> output[i]).toArray();
    double mean = Vectors.mean(logits);
    return Arrays.stream(logits).map(logit -> logit - mean).toArray();
  }

  @Override
  public void close() {
    teacher.close();
    context.close();
  }
}
