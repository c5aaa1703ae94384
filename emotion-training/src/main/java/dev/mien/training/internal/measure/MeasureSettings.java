package dev.mien.training.internal.measure;

import dev.mien.Emotion;
import dev.mien.impl.measurement.FeatureSession;
import dev.mien.impl.model.Appearance;
import dev.mien.impl.model.FaceNetwork;
import dev.mien.impl.model.FeatureRecipe;
import dev.mien.impl.model.FeatureSet;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.training.Progress;
import dev.mien.training.data.Sample;
import java.util.List;
import java.util.Optional;

/**
 * The settings that convert samples to examples.
 *
 * @param recipe the features to extract
 * @param finder the name of the face finder
 * @param restLabel the label of a face at rest
 * @param seed the seed of the augmentation
 * @param landmarkCache landmarks that are already detected
 */
public record MeasureSettings(
    FeatureRecipe recipe, String finder, String restLabel, long seed, LandmarkCache landmarkCache) {

  /** Returns settings that extract only geometric features. */
  public static MeasureSettings forGeometry(String finder) {
    Optional<FaceNetwork> network =
        finder.equals(FaceNetwork.FINDER)
            ? ModelFile.bundled().features().recipe().face()
            : Optional.empty();
    return new MeasureSettings(
        new FeatureRecipe(FeatureSet.parse("geometry"), network, Appearance.NONE),
        finder,
        Emotion.NEUTRAL.label(),
        1,
        LandmarkCache.EMPTY);
  }

  FeatureSession openSession() {
    return new FeatureSession(finder, recipe);
  }

  public Measurements measure(List<Sample> samples, Progress progress) {
    return Measurements.measureAll(samples, () -> new SampleMeasurer(this), progress);
  }
}
