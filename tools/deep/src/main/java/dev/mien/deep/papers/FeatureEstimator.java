package dev.mien.deep.papers;

import dev.mien.deep.nn.layers.Weights;
import dev.mien.deep.papers.training.Recipe;
import dev.mien.impl.model.FeatureSet;
import dev.mien.impl.model.Model;
import dev.mien.training.internal.fit.Estimator;
import dev.mien.training.internal.fit.MethodDescriptor;
import dev.mien.training.internal.fit.TrainingSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Trains a network whose embedding provides the appearance features for another estimator.
 *
 * @param features as {@link MethodDescriptor#features}
 * @param classifierEstimator fits the classifiers
 */
record FeatureEstimator(
    NetworkTrainer trainer,
    Function<Weights, Recipe> recipeFactory,
    Set<FeatureSet> features,
    Estimator classifierEstimator)
    implements Estimator {
  FeatureEstimator {
    trainer.validateStartModel(recipeFactory);
  }

  @Override
  public MethodDescriptor describe() {
    return new MethodDescriptor(
        trainer.method(),
        classifierEstimator.describe().wrappers(),
        features,
        /* acceptsCustomLabels= */ false,
        /* trainsAppearanceNetwork= */ true);
  }

  @Override
  public Model fit(TrainingSet data) {
    try (TrainedNetwork network =
        trainer.trainOnFaces(
            recipeFactory, data.loadTrainingImages(), data.getSeed(), data.getProgress())) {
      Model model = classifierEstimator.fit(data.withNetwork(network.exportAppearance()));
      return trainer
          .addStartModelCredits(model)
          .withProvenance(Map.of("network", network.getDescription()));
    }
  }
}
