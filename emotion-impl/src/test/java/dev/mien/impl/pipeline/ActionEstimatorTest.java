package dev.mien.impl.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mien.Action;
import dev.mien.impl.model.ActionRange;
import dev.mien.impl.model.ScoringSettings;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** One action, whose level is 0.2 on the mean resting face and 1 at full strength. */
class ActionEstimatorTest {
  private final ActionEstimator actions =
      new ActionEstimator(
          Map.of(Action.SMILE, new ActionRange(0.2, 0.7, 1)), ScoringSettings.UNSTATED);

  private void feed(double level, double seconds) {
    for (int frame = 0; frame < 30 * seconds; frame++) {
      actions.update(new double[] {level}, 1.0 / 30);
    }
  }

  private double getStrength(double level) {
    return actions.getStrengths(new double[] {level})[0];
  }

  @Test
  void measuresFromMeanFaceWithoutBaseline() {
    assertThat(getStrength(0.1)).isZero();
    assertThat(getStrength(0.6)).isCloseTo(0.5, within(1e-9));
    assertThat(getStrength(1.2)).isOne();
  }

  @Test
  void measuresFromPersonalBaseline() {
    feed(0.6, 1);

    assertThat(getStrength(0.6)).isCloseTo(0, within(1e-9));
    assertThat(getStrength(0.8)).isCloseTo(0.5, within(1e-9));
  }

  @Test
  void baselineDoesNotAbsorbSustainedAction() {
    feed(0.2, 2);
    feed(0.68, 10);

    assertThat(getStrength(0.68)).isGreaterThan(0.55);
  }

  @Test
  void baselineRecoversFromBlinkInFirstFrame() {
    feed(0.9, 0.03);
    feed(0.2, 2);

    assertThat(actions.getRestingLevels()[0]).isCloseTo(0.2, within(0.03));
  }

  @Test
  void capsBaselineAtPlausibleRestingLevel() {
    feed(1, 600);

    assertThat(getStrength(1)).isGreaterThan(0.7);
  }

  @Test
  void reportsNoFrownForNaturallyLowBrows() {
    var brows =
        new ActionEstimator(
            Map.of(Action.BROW_LOWER, new ActionRange(0.1, 0.6, 0.9)), ScoringSettings.UNSTATED);
    int index = Action.BROW_LOWER.ordinal();
    double[] levels = new double[Action.values().length];
    levels[index] = 0.78;
    for (int frame = 0; frame < 30; frame++) {
      brows.update(levels, 1.0 / 30);
    }

    assertThat(brows.getStrengths(levels)[index]).isCloseTo(0, within(1e-9));
    levels[index] = 0.98;
    assertThat(brows.getStrengths(levels)[index]).isCloseTo(0.5, within(1e-9));
  }

  @Test
  void keepsFixedRestingLevels() {
    actions.fixRestingLevels(new double[] {0.9});
    feed(0.2, 60);

    assertThat(getStrength(0.9)).isCloseTo(0, within(1e-9));
  }
}
