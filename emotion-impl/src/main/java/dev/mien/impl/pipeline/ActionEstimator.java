package dev.mien.impl.pipeline;

import dev.mien.Action;
import dev.mien.impl.model.ActionRange;
import dev.mien.impl.model.FaceNetwork;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.ScoringSettings;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/** Measures one person's actions from their levels at rest, which it learns by a robust mean. */
final class ActionEstimator {
  private static final Action[] ACTIONS = Action.values();
  // Low brows or narrow eyes are anatomy, so these may rest at any level. A smile, an open mouth
  // and closed eyes are never a resting state.
  private static final Set<Action> ANATOMICAL_ACTIONS =
      EnumSet.of(Action.BROW_LOWER, Action.BROW_RAISE, Action.EYES_NARROW, Action.EYES_WIDE);
  // The scale of the Cauchy weight, as a fraction of an action's range. It keeps a blink, or brows
  // that stay raised on a face that still reads as neutral, out of the level at rest.
  private static final double CAUCHY_SCALE = 0.12;

  private final Map<Action, ActionRange> ranges;
  private final ScoringSettings settings;
  private double[] restingLevels = {};
  private double totalSeconds;
  private boolean isFixed;

  ActionEstimator(Map<Action, ActionRange> ranges, ScoringSettings settings) {
    this.ranges = ranges;
    this.settings = settings;
  }

  /** Returns an estimator for a stranger. */
  static ActionEstimator forModel(Model model) {
    return new ActionEstimator(
        model.features().recipe().face().map(FaceNetwork::actionRanges).orElse(Map.of()),
        model.scoring());
  }

  /** Returns each action's strength; 0 for any that the model has no range for. */
  double[] getStrengths(double[] levels) {
    double[] strengths = new double[ACTIONS.length];
    for (int i = 0; i < levels.length; i++) {
      ActionRange range = ranges.get(ACTIONS[i]);
      if (range != null) {
        double offset = i < restingLevels.length ? restingLevels[i] - range.meanRestLevel() : 0;
        strengths[i] =
            range.computeStrength(levels[i], range.meanRestLevel() + getFamiliarity() * offset);
      }
    }
    return strengths;
  }

  /** Adds a frame's levels, with the weight that the frame has in the baseline. */
  void update(double[] levels, double weightSeconds) {
    if (isFixed || weightSeconds == 0) {
      return;
    }
    double familiarity = getFamiliarity();
    restingLevels = totalSeconds == 0 ? levels.clone() : restingLevels;
    totalSeconds =
        totalSeconds * Math.exp(-weightSeconds / settings.memorySeconds()) + weightSeconds;
    for (int i = 0; i < restingLevels.length; i++) {
      ActionRange range = ranges.get(ACTIONS[i]);
      if (range != null) {
        double residual = levels[i] - restingLevels[i];
        double scaled =
            familiarity * residual / (CAUCHY_SCALE * (range.fullLevel() - range.meanRestLevel()));
        double level =
            restingLevels[i] + weightSeconds / totalSeconds * residual / (1 + scaled * scaled);
        restingLevels[i] =
            ANATOMICAL_ACTIONS.contains(ACTIONS[i]) ? level : Math.min(level, range.maxRestLevel());
      }
    }
  }

  /** Returns the levels at rest; empty if no frame has shown them. */
  double[] getRestingLevels() {
    return restingLevels.clone();
  }

  /** Sets the levels at rest, and stops learning, unless {@code levels} is empty. */
  void fixRestingLevels(double[] levels) {
    if (levels.length > 0) {
      isFixed = true;
      restingLevels = levels;
    }
  }

  private double getFamiliarity() {
    return isFixed ? 1 : Math.min(1, totalSeconds / settings.priorSeconds());
  }
}
