package dev.mien.training.internal.rows;

import dev.mien.impl.math.Vectors;
import dev.mien.impl.model.Projection;
import dev.mien.training.internal.measure.MeasuredFace;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * A linear model of the effect of blinking and head rotation on the features, used as augmentation
 * noise. Photos have no motion, so it is regressed on the postures of neutral faces. Speech is
 * excluded, because a classifier that ignores parted lips misses fear and surprise.
 */
public final class PostureNoiseModel {
  // With fewer faces, the regression would mostly fit noise.
  private static final int MIN_FACE_COUNT = 40;

  private final List<MeasuredFace> neutralFaces;
  private final Optional<Projection> postureEffect;

  PostureNoiseModel(List<MeasuredFace> neutralFaces) {
    this.neutralFaces = neutralFaces;
    postureEffect =
        neutralFaces.size() < MIN_FACE_COUNT
            ? Optional.empty()
            : Optional.of(
                    LeastSquares.fit(
                        neutralFaces.stream().map(MeasuredFace::posture).toArray(double[][]::new),
                        neutralFaces.stream().map(MeasuredFace::original).toArray(double[][]::new)))
                .map(fit -> new Projection(fit.axes(), new double[fit.axes().length]));
  }

  /** Returns {@code features} with the effect of a random change in posture. */
  double[] apply(double[] features, Random random) {
    if (postureEffect.isEmpty()) {
      return features;
    }
    double[] postureChange = Vectors.subtract(samplePosture(random), samplePosture(random));
    for (int i = 0; i < postureChange.length; i++) {
      postureChange[i] /= 2;
    }
    return Vectors.subtract(features, postureEffect.get().apply(postureChange));
  }

  private double[] samplePosture(Random random) {
    return neutralFaces.get(random.nextInt(neutralFaces.size())).posture();
  }
}
