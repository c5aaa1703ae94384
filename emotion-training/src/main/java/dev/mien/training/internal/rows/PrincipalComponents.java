package dev.mien.training.internal.rows;

import dev.mien.impl.math.Columns;
import dev.mien.impl.math.Vectors;
import dev.mien.impl.model.FeatureRecipe;
import dev.mien.impl.model.FeatureSet;
import dev.mien.impl.model.FeatureSpace;
import dev.mien.impl.model.Projection;
import dev.mien.training.internal.measure.MeasuredClip;
import dev.mien.training.internal.measure.MeasuredFace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** Principal component analysis (PCA) of the scaled measures. */
public final class PrincipalComponents {
  private static final int MAX_COMPONENT_COUNT = 96;
  private static final double MIN_DEVIATION = 1e-6;
  // The texture's fraction of the total variance. It is the most informative about a change from
  // the baseline, so the other measures only refine it.
  private static final double TEXTURE_VARIANCE_FRACTION = 0.9;

  private PrincipalComponents() {}

  /**
   * Fits a feature space to {@code photos} and {@code clips}. The default baseline is the mean of
   * the resting faces, or of all faces if none is at rest.
   */
  public static FeatureSpace fitSpace(
      FeatureRecipe recipe, List<MeasuredFace> photos, List<MeasuredClip> clips, String restLabel) {
    List<double[]> allRows = new ArrayList<>(photos.stream().map(MeasuredFace::original).toList());
    List<double[]> neutralRows = new ArrayList<>();
    photos.stream()
        .filter(face -> face.label().equals(restLabel))
        .forEach(face -> neutralRows.add(face.original()));
    for (MeasuredClip clip : clips) {
      allRows.addAll(Arrays.asList(clip.steps()));
      clip.restIndex().ifPresent(step -> neutralRows.add(clip.steps()[step]));
      if (clip.label().equals(restLabel)) {
        neutralRows.add(clip.steps()[clip.apexIndex()]);
      }
    }
    Projection projection = fit(allRows.toArray(double[][]::new), getTextureLength(recipe));
    double[] average =
        Columns.mean((neutralRows.isEmpty() ? allRows : neutralRows).toArray(double[][]::new));
    return new FeatureSpace(recipe, projection, projection.apply(average));
  }

  /** Returns a projection under which the rows have mean 0 and a total variance of about 1. */
  private static Projection fit(double[][] rows, int textureLength) {
    double[] mean = Columns.mean(rows);
    double[][] covariance = computeCovariance(rows, mean);
    int length = mean.length;
    double[] scales = computeScales(covariance, textureLength);
    for (int i = 0; i < length; i++) {
      for (int j = 0; j < length; j++) {
        covariance[i][j] *= scales[i] * scales[j];
      }
    }
    double[][] axes =
        Arrays.copyOf(Eigenvectors.compute(covariance), Math.min(length, MAX_COMPONENT_COUNT));
    double[] offsets = new double[axes.length];
    for (int axis = 0; axis < axes.length; axis++) {
      for (int i = 0; i < length; i++) {
        axes[axis][i] *= scales[i];
      }
      offsets[axis] = -Vectors.dot(axes[axis], mean);
    }
    return new Projection(axes, offsets);
  }

  /**
   * Returns the scales that standardize each measure except the texture, which comes last. The
   * texture has one common scale, which preserves the relative variance of its components.
   */
  private static double[] computeScales(double[][] covariance, int textureLength) {
    int nonTextureLength = covariance.length - textureLength;
    double textureFraction =
        textureLength == 0 ? 0 : nonTextureLength == 0 ? 1 : TEXTURE_VARIANCE_FRACTION;
    double textureVariance = 0;
    for (int i = nonTextureLength; i < covariance.length; i++) {
      textureVariance += covariance[i][i];
    }
    double[] scales = new double[covariance.length];
    for (int i = 0; i < scales.length; i++) {
      double deviation = Math.sqrt(i < nonTextureLength ? covariance[i][i] : textureVariance);
      double varianceFraction =
          i < nonTextureLength ? (1 - textureFraction) / nonTextureLength : textureFraction;
      scales[i] = deviation < MIN_DEVIATION ? 0 : Math.sqrt(varianceFraction) / deviation;
    }
    return scales;
  }

  private static int getTextureLength(FeatureRecipe recipe) {
    return recipe.sets().contains(FeatureSet.TEXTURE) ? recipe.length(FeatureSet.TEXTURE) : 0;
  }

  private static double[][] computeCovariance(double[][] rows, double[] mean) {
    var centered =
        new DMatrixRMaj(
            Arrays.stream(rows).map(row -> Vectors.subtract(row, mean)).toArray(double[][]::new));
    var covariance = new DMatrixRMaj(mean.length, mean.length);
    CommonOps_DDRM.multTransA(1.0 / Math.max(1, rows.length - 1), centered, centered, covariance);
    return covariance.get2DData();
  }
}
