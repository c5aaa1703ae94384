package dev.mien.deep.papers;

import dev.mien.impl.inference.InferenceEngine;
import dev.mien.impl.inference.InferenceSession;
import dev.mien.impl.math.PixelStatistics;
import dev.mien.impl.model.Appearance;
import dev.mien.impl.model.AppearanceCropper;
import dev.mien.impl.model.FaceNetwork;
import dev.mien.spi.Region;
import dev.mien.training.Learner;
import dev.mien.training.Networks;
import dev.mien.training.Portraits;
import dev.mien.training.Progress;
import dev.mien.training.Trainer;
import dev.mien.training.data.DataSet;
import dev.mien.training.data.Sample;
import dev.mien.training.internal.measure.LandmarkCache;
import dev.mien.training.internal.measure.TrainingImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Training and test sets made of variations of the two portraits. */
final class TrainingFixtures {
  private static final List<Sample> PHOTOS = Portraits.createSamples(22, 0);

  static final DataSet DATA =
      new DataSet("portraits", PHOTOS.subList(0, 24), PHOTOS.subList(24, PHOTOS.size()));
  static final LandmarkCache LANDMARK_CACHE =
      LandmarkCache.detect(PHOTOS, FaceNetwork.FINDER, Progress.NONE);

  private TrainingFixtures() {}

  /**
   * Returns a trainer for {@code methodSpec}: a method's name and its variant, separated by spaces.
   */
  static Trainer createTrainer(
      String methodSpec, int epochs, Path startModel, Path checkpointDirectory) {
    return new Trainer()
        .learner(lookUpMethod(Learner::named, methodSpec, epochs, startModel, checkpointDirectory));
  }

  static <T> T lookUpMethod(
      BiFunction<String, Networks.Options, T> lookup,
      String methodSpec,
      int epochs,
      Path startModel,
      Path checkpointDirectory) {
    List<String> tokens = List.of(methodSpec.split(" ", -1));
    return lookup.apply(
        tokens.get(0),
        new Networks.Options(
            tokens.subList(1, tokens.size()),
            OptionalInt.of(epochs),
            Optional.ofNullable(startModel),
            checkpointDirectory));
  }

  static List<TrainingImage> loadImages(List<Sample> photos) throws IOException {
    List<TrainingImage> images = new ArrayList<>();
    for (Sample photo : photos) {
      Region face = LANDMARK_CACHE.shapes().get(photo).orElseThrow().region();
      images.add(new TrainingImage(photo.picture().load().pixels(), face, photo.label(), false));
    }
    return images;
  }

  static float[] extractCrop(TrainingImage face) {
    float[] crop = new float[AppearanceCropper.PIXEL_COUNT];
    new AppearanceCropper().crop(face.image(), face.region(), crop);
    PixelStatistics.standardize(crop);
    return crop;
  }

  static double[] runNetwork(Appearance exported, float[] crop) {
    try (InferenceSession network =
        InferenceEngine.getDefault().openSession(exported.toNetworkSpec(), exported.length())) {
      System.arraycopy(crop, 0, network.getInput(), 0, crop.length);
      float[] output = network.run()[0];
      return IntStream.range(0, output.length).mapToDouble(i -> output[i]).toArray();
    }
  }
}
