package dev.mien.impl.pipeline;

import dev.mien.impl.detection.Observation;
import dev.mien.impl.model.FeatureRecipe;
import dev.mien.impl.model.FeatureSet;

/** Measures faces by a recipe. Not thread-safe. */
public final class FeatureExtractor {
  private final FeatureRecipe recipe;
  private final int length;
  private final Geometry geometry = new Geometry();

  /** Creates an extractor for faces that were observed with the recipe's networks. */
  public FeatureExtractor(FeatureRecipe recipe) {
    this.recipe = recipe;
    this.length = recipe.length();
  }

  /** Returns the measures of a face. */
  public double[] measure(Observation face) {
    geometry.normalize(face.shape());
    double[] measures = new double[length];
    int offset = 0;
    for (FeatureSet set : recipe.sets()) {
      switch (set) {
        case LANDMARKS -> geometry.writeLandmarks(measures, offset);
        case DISTANCES -> geometry.writeDistances(measures, offset);
        case AREAS -> geometry.writeAreas(measures, offset);
        case ACTIONS -> copy(face.actions(), measures, offset);
        case APPEARANCE -> copy(face.appearance(), measures, offset);
        case TEXTURE -> copy(face.texture(), measures, offset);
      }
      offset += recipe.length(set);
    }
    return measures;
  }

  private static void copy(float[] values, double[] measures, int offset) {
    for (float value : values) {
      measures[offset++] = value;
    }
  }
}
