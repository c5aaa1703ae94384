package dev.mien.benchmarks.speed;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.Wrapper;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Times the public API on a clip that plays forwards and backwards at 30 frames a second. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class PushBenchmark {
  @Param("../shared/data/clips")
  public String clips;

  @Param("smile")
  public String scene = "smile";

  @Param("480")
  public int height = 480;

  @Param("3BYTE_BGR")
  public String layout = "3BYTE_BGR";

  @Param("default")
  public String wrapper = "default";

  @Param("default")
  public String finder = "default";

  private final EmotionRecognizer.Builder builder = EmotionRecognizer.builder();
  private List<Supplier<ImageFrame>> frames;
  private EmotionRecognizer recognizer;
  private long frameCount;

  /** Returns the usual scene, opened for a model and for use outside JMH. */
  public static PushBenchmark of(Path clips, Path model) {
    PushBenchmark benchmark = new PushBenchmark();
    benchmark.clips = clips.toString();
    benchmark.builder.model(model);
    benchmark.open();
    return benchmark;
  }

  /** Makes the frames and the recognizer. */
  @Setup
  public void open() {
    frames =
        BenchmarkFrames.render(Path.of(clips), scene, height).stream()
            .map(image -> BenchmarkFrames.createFrameSupplier(image, layout))
            .toList();
    if (!wrapper.equals("default")) {
      builder.wrapper(Wrapper.named(wrapper));
    }
    if (!finder.equals("default")) {
      builder.finder(finder);
    }
    recognizer = builder.build();
  }

  /** Fails a run whose time is invalid because it had lost its faces. */
  @TearDown
  public void close() {
    long faceCount =
        recognizer.pushAll(nextFrame()).stream().filter(scores -> scores.top().isPresent()).count();
    recognizer.close();
    int expected =
        switch (scene) {
          case "empty", "busy" -> 0;
          case "four" -> 4;
          default -> 1;
        };
    if (faceCount != expected) {
      throw new IllegalStateException(
          "Read " + faceCount + " faces in the scene " + scene + ", not " + expected);
    }
  }

  /** One frame of a stream. */
  @Benchmark
  public EmotionScores push() {
    return recognizer.push(nextFrame());
  }

  /** One photo. */
  @Benchmark
  public List<EmotionScores> analyze() {
    return recognizer.analyze(nextFrame());
  }

  private ImageFrame nextFrame() {
    int frame = BenchmarkFrames.computeLoopIndex(frameCount, frames.size());
    return frames.get(frame).get().at(Duration.ofNanos(frameCount++ * 1_000_000_000 / 30));
  }
}
