package dev.mien.impl.model;

/**
 * Where one action's {@linkplain dev.mien.impl.detection.Blendshapes#computeLevels level} lies on
 * real faces.
 *
 * @param meanRestLevel on the average neutral face
 * @param maxRestLevel on nearly all neutral faces at most: past it, a face is not at rest
 * @param fullLevel at the action's full strength
 */
public record ActionRange(double meanRestLevel, double maxRestLevel, double fullLevel) {
  /** Checks their order. */
  public ActionRange {
    if (!(meanRestLevel <= maxRestLevel && meanRestLevel < fullLevel)
        || !Double.isFinite(meanRestLevel + maxRestLevel + fullLevel)) {
      throw new IllegalArgumentException(
          "an action's usual.rest must be at most its highest.rest and below its full, but they were %s, %s and %s"
              .formatted(meanRestLevel, maxRestLevel, fullLevel));
    }
  }

  /** Returns the strength of {@code level} relative to {@code restLevel}, in [0, 1]. */
  public double computeStrength(double level, double restLevel) {
    // Naturally low brows leave only a small range, which noise must not fill.
    double span = Math.max(fullLevel - restLevel, (fullLevel - meanRestLevel) / 2);
    return Math.max(0, Math.min(1, (level - restLevel) / span));
  }
}
