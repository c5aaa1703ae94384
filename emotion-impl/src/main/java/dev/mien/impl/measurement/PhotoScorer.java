package dev.mien.impl.measurement;

import dev.mien.EmotionScores;
import dev.mien.impl.Plugins;
import dev.mien.impl.detection.Observation;
import dev.mien.impl.model.FaceNetwork;
import dev.mien.impl.model.Model;
import dev.mien.impl.pipeline.FacePipeline;
import dev.mien.impl.pipeline.InferenceContext;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import java.time.Duration;
import java.util.Optional;

/** Scores the largest face of a photo as {@code analyze} does. Not thread-safe. */
public final class PhotoScorer implements AutoCloseable {
  private final boolean usesFaceNetwork;
  private final FacePipeline pipeline;
  private final InferenceContext context;

  /** Opens the finder, networks and classifiers of {@code model}. */
  public PhotoScorer(Model model) {
    usesFaceNetwork = model.finder().equals(FaceNetwork.FINDER);
    pipeline = new FacePipeline(model, Plugins.findWrapper(model.defaultWrapper()));
    context = Plugins.openContext(model);
  }

  /** Scores {@code photo}, in which the model's finder has already found {@code shape}. */
  public EmotionScores score(Pixels photo, FaceShape shape) {
    // The face network's features depend on the crop in which it located the landmarks, so only a
    // new search reproduces analyze(). Other finders are slower, and their landmarks can be reused.
    Optional<Observation> face =
        usesFaceNetwork
            ? context.search().findInPhoto(photo).stream().findFirst()
            : Optional.of(context.analyzer().analyzeShape(photo, shape));
    return face.map(it -> pipeline.scorePhoto(context, photo, it, 1, Duration.ZERO))
        .orElse(EmotionScores.noFace(Duration.ZERO));
  }

  @Override
  public void close() {
    context.close();
  }
}
