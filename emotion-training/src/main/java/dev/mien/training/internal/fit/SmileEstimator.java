package dev.mien.training.internal.fit;

import dev.mien.impl.model.Classifier;
import dev.mien.impl.model.Model;
import dev.mien.training.Method;
import dev.mien.training.internal.rows.TrainingRows;
import java.util.List;
import java.util.Set;

/** Fits one of Smile's classifiers for each wrapper. */
public record SmileEstimator(Method method) implements Estimator {
  @Override
  public Model fit(TrainingSet data) {
    return data.fit(this::fitClassifier, /* staticScoresPhotos= */ true);
  }

  @Override
  public MethodDescriptor describe() {
    return new MethodDescriptor(
        method.toString(),
        List.of(),
        Set.of(),
        /* acceptsCustomLabels= */ true,
        /* trainsAppearanceNetwork= */ false);
  }

  /** Fits and calibrates a classifier on {@code rows}. */
  public Classifier fitClassifier(TrainingRows rows) {
    return switch (method) {
      case LINEAR_SVM -> new SvmFitter(rows).fitLinear();
      case RBF_SVM -> new SvmFitter(rows).fitRbf();
      case KNN -> new VotingClassifierFitter(rows).fitNearestNeighbors();
      case RANDOM_FOREST -> new VotingClassifierFitter(rows).fitForest();
    };
  }
}
