package dev.mien.impl.pipeline;

import static dev.mien.Gesture.NOD;
import static dev.mien.Gesture.SHAKE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.Face;
import dev.mien.Gesture;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Synthetic poses with half a degree of noise. The benchmarks use recorded ones. */
@ParameterizedClass
@ValueSource(ints = {8, 15, 30, 60})
class GestureDetectorTest {
  private static final DoubleUnaryOperator STILL = oscillate(0, 0);

  @Parameter int frameRate;

  private final GestureDetector detector = new GestureDetector();
  private final List<Gesture> gestures = new ArrayList<>();
  private final Random random = new Random(1);
  private double timeSeconds;

  @Test
  void reportsEachGestureOnceHoweverLongItLasts() {
    move(6, STILL, oscillate(7, 2));
    move(1.5, STILL, STILL);
    move(1.5, oscillate(12, 2), STILL);
    move(1.5, STILL, STILL);
    move(1, oscillate(12, 2), STILL);
    move(2, STILL, oscillate(7, 2));

    assertThat(gestures).containsExactly(NOD, SHAKE, SHAKE, NOD);
  }

  @Test
  void reportsOneQuickDipAsNod() {
    move(1, STILL, STILL);
    move(2, STILL, turnAndReturn(-15, 0.25, 0));

    assertThat(gestures).containsExactly(NOD);
  }

  @Test
  void ignoresSingleTurnsAndGlances() {
    for (double degrees : new double[] {-40, -15, 15, 40}) {
      move(2, turnAndReturn(degrees, 0.25, 0), STILL);
      move(3, turnAndReturn(degrees, 0.3, 1), STILL);
      move(3, STILL, turnAndReturn(degrees, 0.3, 0.5));
      move(3, STILL, turnAndReturn(degrees, 0.6, 0));
    }

    assertThat(gestures).isEmpty();
  }

  @Test
  void ignoresSmallSlowAndDiagonalMovement() {
    move(5, STILL, oscillate(1, 2));
    move(8, oscillate(25, 0.25), STILL);
    move(2, STILL, STILL);
    move(5, oscillate(10, 2), oscillate(10, 2));

    assertThat(gestures).isEmpty();
  }

  @Test
  void countsNoSwingAcrossAGapAndRepeatsNoGestureAfterOne() {
    for (int i = 0; i < 6; i++) {
      double yaw = i % 2 == 0 ? 20 : -20;
      move(0.1, _ -> yaw, STILL);
      timeSeconds += 0.35;
    }
    assertThat(gestures).isEmpty();

    move(2, oscillate(12, 2), STILL);
    timeSeconds += 0.35;
    move(2, oscillate(12, 2), STILL);
    assertThat(gestures).containsExactly(SHAKE);
  }

  private static DoubleUnaryOperator oscillate(double amplitudeDegrees, double hertz) {
    return seconds -> amplitudeDegrees * Math.sin(2 * Math.PI * hertz * seconds);
  }

  private static DoubleUnaryOperator turnAndReturn(
      double degrees, double turnSeconds, double holdSeconds) {
    return seconds -> {
      double fromEnd = Math.min(seconds, 2 * turnSeconds + holdSeconds - seconds);
      return degrees * (1 - Math.cos(Math.PI * Math.clamp(fromEnd / turnSeconds, 0, 1))) / 2;
    };
  }

  private void move(double durationSeconds, DoubleUnaryOperator yaw, DoubleUnaryOperator pitch) {
    for (int frame = 0; frame < durationSeconds * frameRate; frame++) {
      double seconds = (double) frame / frameRate;
      var pose =
          new Face.Pose(
              yaw.applyAsDouble(seconds) + random.nextGaussian(0, 0.5),
              pitch.applyAsDouble(seconds) + random.nextGaussian(0, 0.5),
              0);
      detector.update(timeSeconds, pose).ifPresent(gestures::add);
      timeSeconds += 1.0 / frameRate;
    }
  }
}
