package dev.mien.impl.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class EyeVisibilityTest {
  private final EyeVisibility visibility = new EyeVisibility(20);

  @Test
  void fallsAsTheEyesClose() {
    assertThat(visibility.computeVisibility(0.4, 0)).isOne();
    assertThat(visibility.computeVisibility(0.75, 0)).isStrictlyBetween(0.0, 1.0);
    assertThat(visibility.computeVisibility(1, 0)).isZero();
  }

  @Test
  void measuresLookingDownFromTheUsualDirection() {
    assertThat(visibility.computeVisibility(0, -25)).as("a camera above the screen").isOne();
    visibility.update(-25, 1);

    assertThat(visibility.computeVisibility(0, -25)).isOne();
    assertThat(visibility.computeVisibility(0, 10)).isOne();
    assertThat(visibility.computeVisibility(0, -50)).isZero();
  }
}
