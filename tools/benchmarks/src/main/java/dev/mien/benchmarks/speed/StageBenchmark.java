package dev.mien.benchmarks.speed;

import dev.mien.ImageFrame;
import dev.mien.impl.Plugins;
import dev.mien.impl.detection.FaceAnalyzer;
import dev.mien.impl.detection.FacePreprocessor;
import dev.mien.impl.detection.FaceSearch;
import dev.mien.impl.detection.Observation;
import dev.mien.impl.model.InputSpec;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.impl.pipeline.FaceMeasurement;
import dev.mien.impl.pipeline.FeatureExtractor;
import dev.mien.impl.pipeline.InferenceContext;
import dev.mien.impl.pipeline.PersonState;
import dev.mien.impl.pipeline.Scorer;
import dev.mien.impl.pipeline.SmoothedScores;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times one run of each stage, on the first frame of the clip. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class StageBenchmark {
  @Param("../shared/data/clips")
  public String clips;

  private final Model model = ModelFile.bundled();
  private final InferenceContext context = Plugins.openContext(model);
  private final FaceAnalyzer analyzer = context.analyzer();
  private final InputSpec input = model.features().recipe().faceSpec().input();
  private final FacePreprocessor preprocessor = new FacePreprocessor(input);
  private final float[] crop = new float[input.length()];
  private final FeatureExtractor extractor = new FeatureExtractor(model.features().recipe());
  private final PersonState person =
      new PersonState(new Scorer(model, Plugins.findWrapper(model.defaultWrapper())));
  private Pixels frame;
  private Observation face;
  private double[] features;
  private double seconds;

  /** Runs every stage once, for the input of the next. */
  @Setup
  public void open() {
    frame = ImageFrame.of(BenchmarkFrames.render(Path.of(clips), "smile", 480).get(0)).pixels();
    face = new FaceSearch(analyzer).findInPhoto(frame).get(0);
    features = extractFeatures();
  }

  /** The short-range detector. */
  @Benchmark
  public List<Region> searchShortRange() {
    return analyzer.search(frame, Region.around(frame), 80);
  }

  /** The full-range detector. */
  @Benchmark
  public List<Region> searchFullRange() {
    return analyzer.search(frame, Region.around(frame), 40);
  }

  /** The upright crop of the face. */
  @Benchmark
  public float[] cropFace() {
    preprocessor.crop(frame, face.region(), crop);
    return crop;
  }

  /** The crop, and the face network. */
  @Benchmark
  public Optional<Observation> analyzeFace() {
    return analyzer.analyzeRegion(frame, face.region());
  }

  /** Geometry and the projection. */
  @Benchmark
  public double[] extractFeatures() {
    return model.features().projection().apply(extractor.measure(face));
  }

  /** The wrapper, the SVMs, the resting face and smoothing. */
  @Benchmark
  public SmoothedScores scoreFrame() {
    seconds += 1.0 / 30;
    return person.update(context.predictors(), seconds, FaceMeasurement.ofFeatures(features), true);
  }
}
