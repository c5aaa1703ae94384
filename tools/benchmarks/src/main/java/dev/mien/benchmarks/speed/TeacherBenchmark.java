package dev.mien.benchmarks.speed;

import dev.mien.ImageFrame;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import dev.mien.teachers.LandmarkTeacher;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Times MediaPipe's Face Landmarker on native code, following the face with no search. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class TeacherBenchmark {
  // Near enough to the face in the first frame for the mesh to converge.
  private static final Region INITIAL_REGION = new Region(320, 240, 220, 0);

  @Param("../shared/data/clips")
  public String clips;

  @Param("../shared/data/teacher")
  public String teacher;

  private List<Pixels> frames;
  private LandmarkTeacher networks;
  private Region face = INITIAL_REGION;
  private long frameCount;

  /** Makes the frames and loads the networks. */
  @Setup
  public void open() {
    frames =
        BenchmarkFrames.render(Path.of(clips), "smile", 480).stream()
            .map(image -> ImageFrame.of(image).pixels())
            .toList();
    networks = new LandmarkTeacher(Path.of(teacher));
  }

  /** Frees the networks. */
  @TearDown
  public void close() {
    networks.close();
  }

  /** Landmarks and blendshapes of one frame; fails if the face is lost, as that skips a network. */
  @Benchmark
  public LandmarkTeacher.Annotation annotate() {
    LandmarkTeacher.Annotation annotation =
        networks
            .annotate(
                frames.get(BenchmarkFrames.computeLoopIndex(frameCount++, frames.size())), face)
            .orElseThrow();
    face = annotation.shape().region();
    return annotation;
  }
}
