package dev.mien.impl.measurement;

import dev.mien.impl.Plugins;
import dev.mien.impl.detection.FaceAnalyzer;
import dev.mien.impl.detection.FaceBoxes;
import dev.mien.impl.detection.FaceSearch;
import dev.mien.impl.detection.Observation;
import dev.mien.impl.model.FeatureRecipe;
import dev.mien.impl.pipeline.FeatureExtractor;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import java.util.Optional;

/** Finds and measures faces with the stages that a recognizer uses. Not thread-safe. */
public final class FeatureSession implements AutoCloseable {
  private final FaceAnalyzer analyzer;
  private final FeatureExtractor extractor;

  /** Opens the finder named {@code finder}, and the networks of {@code recipe}. */
  public FeatureSession(String finder, FeatureRecipe recipe) {
    extractor = new FeatureExtractor(recipe);
    analyzer = Plugins.openAnalyzer(finder, recipe);
  }

  /** Returns the largest face in {@code photo}. */
  public Optional<FaceFeatures> findLargestFace(Pixels photo) {
    return new FaceSearch(analyzer)
        .findInPhoto(photo).stream().findFirst().map(face -> toFeatures(photo, face));
  }

  /** Returns the face at or close to {@code region}. */
  public Optional<FaceFeatures> fitFace(Pixels image, Region region) {
    return new FaceSearch(analyzer).fitFace(image, region).map(face -> toFeatures(image, face));
  }

  /** Measures a face whose landmarks are known. */
  public FaceFeatures measure(Pixels image, FaceShape shape) {
    return toFeatures(image, analyzer.analyzeShape(image, shape));
  }

  /** Returns the measures of the mirror image of a face whose landmarks are known. */
  public double[] measureMirrored(Pixels image, FaceShape shape) {
    return extractor.measure(analyzer.analyzeMirrored(image, shape));
  }

  private FaceFeatures toFeatures(Pixels image, Observation face) {
    return new FaceFeatures(
        face.shape(),
        FaceBoxes.toFace(1, face.shape(), image),
        face.status(),
        extractor.measure(face));
  }

  @Override
  public void close() {
    analyzer.close();
  }
}
