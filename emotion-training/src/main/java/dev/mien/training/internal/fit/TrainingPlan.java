package dev.mien.training.internal.fit;

import dev.mien.Wrapper;
import dev.mien.impl.model.FeatureSet;
import dev.mien.impl.model.FeatureSpace;
import dev.mien.impl.model.Model;
import dev.mien.training.internal.measure.MeasureSettings;
import java.util.Optional;
import java.util.Set;

/**
 * A trainer's options, with all defaults resolved.
 *
 * @param features the model's feature sets
 * @param settings the settings of the first measurement: geometry only, if the estimator trains its
 *     own network
 * @param inherited the bundled model's feature space, if it is reused
 * @param start the model whose classifiers are ensembled with the new ones, if it has their labels
 */
public record TrainingPlan(
    Estimator estimator,
    Set<FeatureSet> features,
    MeasureSettings settings,
    Optional<FeatureSpace> inherited,
    Optional<Model> start,
    Wrapper defaultWrapper) {}
