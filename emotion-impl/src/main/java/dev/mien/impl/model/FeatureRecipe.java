package dev.mien.impl.model;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/**
 * What is measured on a face.
 *
 * @param sets the kinds of feature
 * @param face the face network, unless neither the finder nor the sets call for it
 * @param appearance a network whose vector replaces the face network's, or {@link Appearance#NONE}
 */
public record FeatureRecipe(
    Set<FeatureSet> sets, Optional<FaceNetwork> face, Appearance appearance) {
  private static final int LANDMARK_FEATURE_COUNT = 56;
  private static final int DISTANCE_FEATURE_COUNT = 26;
  private static final int AREA_FEATURE_COUNT = 11;

  /** Puts the sets in their order, and drops a network that they do not use. */
  public FeatureRecipe {
    if (sets.isEmpty()) {
      throw new IllegalArgumentException(
          "sets must contain at least one feature set, but was empty");
    }
    sets = Collections.unmodifiableSet(EnumSet.copyOf(sets));
    if (!sets.contains(FeatureSet.APPEARANCE)) {
      appearance = Appearance.NONE;
    } else if (appearance.length() <= 0 && face.isEmpty()) {
      throw new IllegalArgumentException("Appearance features need a network");
    }
    if ((sets.contains(FeatureSet.ACTIONS) || sets.contains(FeatureSet.TEXTURE))
        && face.isEmpty()) {
      throw new IllegalArgumentException("Actions and texture need the face network");
    }
  }

  /** Returns the number of measures for one face. */
  public int length() {
    return sets.stream().mapToInt(this::length).sum();
  }

  /** Returns the number of measures in {@code set}. */
  public int length(FeatureSet set) {
    return switch (set) {
      case LANDMARKS -> LANDMARK_FEATURE_COUNT;
      case DISTANCES -> DISTANCE_FEATURE_COUNT;
      case AREAS -> AREA_FEATURE_COUNT;
      case ACTIONS -> getOutputLength(OutputLayout.Output.ACTIONS);
      case TEXTURE -> getOutputLength(OutputLayout.Output.TEXTURE);
      case APPEARANCE ->
          appearance.length() > 0
              ? appearance.length()
              : getOutputLength(OutputLayout.Output.APPEARANCE);
    };
  }

  /** Returns the specification of its face network, or the fixed one for a model without any. */
  public FaceNetworkSpec faceSpec() {
    return face.map(FaceNetwork::spec).orElse(FaceNetworkSpec.FORMAT_3);
  }

  private int getOutputLength(OutputLayout.Output output) {
    return faceSpec().outputs().getSlice(output).length();
  }
}
