package dev.mien.deep.bundled;

import dev.mien.Status;
import dev.mien.deep.ReleasedModels;
import dev.mien.deep.bundled.face.AnnotatedFace;
import dev.mien.impl.measurement.FeatureSession;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.Projection;
import dev.mien.training.internal.rows.LeastSquares;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Fits the affine map, by least squares, that migrates saved baselines from a released model's
 * feature space to a new model's.
 */
final class MigrationFitter {
  private static final int MAX_FACE_COUNT = 6000;

  // Baselines are measured on roughly frontal faces.
  private static final double MAX_YAW_DEGREES = 25;

  private MigrationFitter() {}

  /**
   * Returns a direct migration from each released feature space other than that of {@code model}.
   */
  static Map<Long, Projection> fitAll(Model model, List<AnnotatedFace> faces) {
    return ReleasedModels.loadAll().stream()
        .filter(released -> released.features().fingerprint() != model.features().fingerprint())
        .collect(
            Collectors.toMap(
                released -> released.features().fingerprint(),
                released -> fit(released, model, faces)));
  }

  /**
   * Regresses the features of {@code model} on those of {@code releasedModel}, each measured on
   * {@code faces} with its own finder.
   */
  private static Projection fit(Model releasedModel, Model model, List<AnnotatedFace> faces) {
    List<double[]> inputs = new ArrayList<>();
    List<double[]> outputs = new ArrayList<>();
    try (FeatureSession releasedSession = openSession(releasedModel);
        FeatureSession newSession = openSession(model)) {
      faces.stream()
          .filter(face -> Math.abs(face.shape().pose().yaw()) < MAX_YAW_DEGREES)
          .limit(MAX_FACE_COUNT)
          .forEach(face -> {
            Optional<double[]> input = computeFeatures(releasedModel, releasedSession, face);
            Optional<double[]> output = computeFeatures(model, newSession, face);
            if (input.isPresent() && output.isPresent()) {
              inputs.add(input.get());
              outputs.add(output.get());
            }
          });
    }
    return LeastSquares.fit(inputs.toArray(double[][]::new), outputs.toArray(double[][]::new));
  }

  private static FeatureSession openSession(Model model) {
    return new FeatureSession(model.finder(), model.features().recipe());
  }

  private static Optional<double[]> computeFeatures(
      Model model, FeatureSession session, AnnotatedFace face) {
    return session
        .fitFace(face.image(), face.shape().region())
        .filter(measured -> measured.status() == Status.OK)
        .map(measured -> model.features().projection().apply(measured.measures()));
  }
}
