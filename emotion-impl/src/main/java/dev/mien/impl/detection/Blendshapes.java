package dev.mien.impl.detection;

import dev.mien.Action;
import dev.mien.impl.model.GazeConfig;

/** Reads {@link Observation#actions}, which are the square roots of MediaPipe's blendshapes. */
public final class Blendshapes {
  private static final Action[] ACTIONS = Action.values();

  // Each is the index of the left side's blendshape, and the right side's follows it.
  private static final int BROW_DOWN = 1;
  private static final int BROW_OUTER_UP = 4;
  private static final int EYE_BLINK = 9;
  private static final int EYE_LOOK_DOWN = 11;
  private static final int EYE_LOOK_IN = 13;
  private static final int EYE_LOOK_OUT = 15;
  private static final int EYE_LOOK_UP = 17;
  private static final int EYE_SQUINT = 19;
  private static final int EYE_WIDE = 21;
  private static final int MOUTH_SMILE = 44;
  private static final int MOUTH_UPPER_UP = 48;

  private static final int BROW_INNER_UP = 3;
  private static final int JAW_OPEN = 25;

  private Blendshapes() {}

  /** Returns each {@link Action}'s level, in order; empty for a model without blendshapes. */
  public static double[] computeLevels(float[] roots) {
    double[] levels = new double[roots.length == 0 ? 0 : ACTIONS.length];
    for (int i = 0; i < levels.length; i++) {
      levels[i] = computeLevel(ACTIONS[i], roots);
    }
    return levels;
  }

  /**
   * Returns the rotation of the eyes relative to the head, in degrees to the right of the image.
   */
  public static double computeEyeYaw(float[] roots, GazeConfig gaze) {
    if (roots.length == 0) {
      return 0;
    }
    double right = getBlendshape(roots, EYE_LOOK_OUT) + getBlendshape(roots, EYE_LOOK_IN + 1);
    double left = getBlendshape(roots, EYE_LOOK_IN) + getBlendshape(roots, EYE_LOOK_OUT + 1);
    return gaze.eyeUnitDegrees() * (right - left) / 2;
  }

  /** Returns the upward rotation of the eyes relative to the head, in degrees. */
  public static double computeEyePitch(float[] roots, GazeConfig gaze) {
    if (roots.length == 0) {
      return 0;
    }
    double up = getBlendshape(roots, EYE_LOOK_UP) + getBlendshape(roots, EYE_LOOK_UP + 1);
    double down = getBlendshape(roots, EYE_LOOK_DOWN) + getBlendshape(roots, EYE_LOOK_DOWN + 1);
    return gaze.eyeUnitDegrees() * ((up - down) / 2 - gaze.levelEyePitch());
  }

  private static double computeLevel(Action action, float[] roots) {
    return switch (action) {
      case SMILE -> averageSides(roots, MOUTH_SMILE);
      case BROW_LOWER -> averageSides(roots, BROW_DOWN);
      case BROW_RAISE -> (roots[BROW_INNER_UP] + averageSides(roots, BROW_OUTER_UP)) / 2;
      case EYES_WIDE -> averageSides(roots, EYE_WIDE);
      case EYES_CLOSED -> averageSides(roots, EYE_BLINK);
      case JAW_DROP -> roots[JAW_OPEN];
      case EYES_NARROW -> averageSides(roots, EYE_SQUINT);
      case UPPER_LIP_RAISE -> averageSides(roots, MOUTH_UPPER_UP);
    };
  }

  private static double averageSides(float[] roots, int left) {
    return (roots[left] + roots[left + 1]) / 2;
  }

  private static double getBlendshape(float[] roots, int index) {
    double root = Math.max(0, roots[index]);
    return root * root;
  }
}
