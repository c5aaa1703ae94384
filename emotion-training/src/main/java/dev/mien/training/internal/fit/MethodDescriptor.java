package dev.mien.training.internal.fit;

import dev.mien.Wrapper;
import dev.mien.impl.model.FeatureSet;
import java.util.List;
import java.util.Set;

/**
 * The name and capabilities of a training method.
 *
 * @param name the name in a model's provenance, with any variant
 * @param wrappers the supported wrappers, with the default first; empty if all are supported
 * @param features the supported feature sets; empty if all are supported
 * @param acceptsCustomLabels whether it can learn labels other than the seven emotions
 * @param trainsAppearanceNetwork whether its own network replaces the bundled appearance features
 */
public record MethodDescriptor(
    String name,
    List<Wrapper> wrappers,
    Set<FeatureSet> features,
    boolean acceptsCustomLabels,
    boolean trainsAppearanceNetwork) {}
