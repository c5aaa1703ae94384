package dev.mien.impl.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TalkingDetectorTest {
  private final TalkingDetector detector = new TalkingDetector();
  private int framesPerSecond = 30;
  private double timeSeconds;

  private static double computeSpeechLipGap(double timeSeconds) {
    return 0.04 + 0.04 * Math.sin(2 * Math.PI * 3.3 * timeSeconds);
  }

  private List<Boolean> feed(double seconds, DoubleUnaryOperator lipGap) {
    List<Boolean> talking = new ArrayList<>();
    for (int frame = 0; frame < seconds * framesPerSecond; frame++) {
      timeSeconds += 1.0 / framesPerSecond;
      talking.add(detector.update(timeSeconds, lipGap.applyAsDouble(timeSeconds)));
    }
    return talking;
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 30, 120})
  void bridgesPauseAndEndsSoonAfterLipsStop(int frameRate) {
    framesPerSecond = frameRate;
    feed(1, TalkingDetectorTest::computeSpeechLipGap);
    assertThat(feed(3, TalkingDetectorTest::computeSpeechLipGap)).containsOnly(true);
    assertThat(feed(0.6, _ -> 0)).containsOnly(true);
    feed(0.8, _ -> 0);
    assertThat(feed(3, _ -> 0)).containsOnly(false);
  }

  @Test
  void ignoresSmilesAndYawns() {
    for (double holdSeconds : new double[] {0.3, 2, 0.6}) {
      assertThat(feed(1.5, _ -> 0)).containsOnly(false);
      assertThat(feed(holdSeconds, _ -> 0.1)).containsOnly(false);
    }
    assertThat(feed(2, _ -> 0)).containsOnly(false);
    assertThat(feed(9, seconds -> 0.15 + 0.15 * Math.sin(seconds))).containsOnly(false);
  }

  @Test
  void oneQuickReversalIsEnoughAtALowFrameRate() {
    framesPerSecond = 5;
    feed(1, _ -> 0);
    assertThat(feed(1, _ -> 0.1)).as("the mouth opens and stays open").containsOnly(false);
    assertThat(feed(2, _ -> 0)).as("it closes a second later").containsOnly(false);
    feed(0.2, _ -> 0.1);
    assertThat(feed(0.2, _ -> 0)).containsOnly(true);
  }

  @Test
  void ignoresLandmarkJitter() {
    Random random = new Random(1);

    assertThat(feed(60, _ -> 0.05 + 0.005 * random.nextGaussian())).containsOnly(false);
  }

  @Test
  void resetsAfterFrameGap() {
    feed(2, TalkingDetectorTest::computeSpeechLipGap);
    timeSeconds += 5;

    assertThat(feed(1, _ -> 0.2)).containsOnly(false);
  }
}
