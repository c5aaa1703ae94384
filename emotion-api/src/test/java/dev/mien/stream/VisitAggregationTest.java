package dev.mien.stream;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mien.Action;
import dev.mien.Emotion;
import dev.mien.EmotionScores;
import dev.mien.Face;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** One face at ten frames per second, with a model that has a custom label. */
class VisitAggregationTest implements StreamListener {
  private static final Face FACE =
      new Face(1, new Face.Box(0, 0, 9, 9), List.of(), new Face.Pose(0, 0, 0));
  private static final List<String> LABELS = List.of("bored", "happiness", "sadness");

  private final CallQueue calls = new CallQueue();
  private final EventDispatcher dispatcher = new EventDispatcher(this, _ -> {}, calls);
  private final List<String> events = new ArrayList<>();
  private OpenVisit openVisit;
  private Visit visit;
  private long timeMillis;
  private double valence;
  private double eyesClosed;
  private boolean looking;
  private boolean talking;

  @Test
  void aggregatesLookingTalkingAndValence() {
    looking = true;
    valence = 0.25;
    pushFrames(10);
    talking = true;
    valence = 0.75;
    pushFrames(1);
    valence = -1;
    pushFrames(3);
    looking = false;
    valence = 0;
    pushFrames(7);

    Mood mood = endVisit().mood();
    assertThat(mood.total()).isEqualTo(ofSeconds(2));
    assertThat(mood.timeLooking()).isEqualTo(ofMillis(1400));
    assertThat(mood.timeTalking()).isEqualTo(ofSeconds(1));
    assertThat(mood.meanValence()).isCloseTo((2.5 + 0.75 - 3) / 20, within(1e-9));
    assertThat(mood.mostPositive()).contains(new Mood.Moment(ofSeconds(1), 0.75));
    assertThat(mood.mostNegative()).contains(new Mood.Moment(ofMillis(1100), -1));
    assertThat(mood.label()).contains("bored");
    assertThat(mood.top()).isEmpty();
    assertThat(mood.timeInLabel("BORED")).isEqualTo(ofMillis(1600));
    assertThat(mood.shareOfLabel("sad")).isEqualTo(mood.share(Emotion.SADNESS)).isEqualTo(0.15);
  }

  @Test
  void excludesFramesBeforeWindowStart() {
    valence = 1;
    looking = true;
    pushFrames(12);
    pushClosedEyes(2);
    valence = -0.25;
    pushFrames(20);

    Mood mood = openVisit.computeMoodSince(ofMillis(1700));
    assertThat(mood.timeLooking()).isEqualTo(mood.total()).isEqualTo(ofMillis(1600));
    assertThat(mood.meanValence()).isCloseTo(-0.25, within(1e-9));
    assertThat(mood.mostPositive().orElseThrow().valence()).isEqualTo(-0.25);
    assertThat(mood.blinks()).isZero();
    assertThat(openVisit.computeMoodSince(ofSeconds(1)).blinks()).isOne();
  }

  @Test
  void countsOnlyBriefClosuresOfEyesThatWereOpen() {
    pushClosedEyes(2);
    pushFrames(3);
    pushClosedEyes(1);
    pushFrames(3);
    pushClosedEyes(20);
    pushFrames(3);
    for (double strength : new double[] {0.55, 0.45, 0.55, 0.1}) {
      eyesClosed = strength;
      pushFrames(1);
    }

    assertThat(endVisit().mood().blinks()).isEqualTo(2);
  }

  @Test
  void emitsEndEventForEveryStartEvent() {
    looking = true;
    pushFrames(12);
    valence = 1;
    pushFrames(2);
    looking = false;
    pushFrames(1);
    looking = true;
    pushFrames(2);
    openVisit.markUnread(ofMillis(2500));
    endVisit();

    assertThat(events)
        .containsExactly(
            "+looking 0",
            "+bored 0",
            "-bored 1200",
            "+happiness 1200",
            "+HAPPINESS 1200",
            "-looking 1400",
            "+looking 1500",
            "-happiness 1600",
            "-looking 1600");
  }

  @Test
  void usesValenceOfSingleFrame() {
    valence = 0.75;
    pushFrames(1);

    assertThat(endVisit().mood().meanValence()).isEqualTo(0.75);
  }

  private void pushClosedEyes(int frameCount) {
    eyesClosed = 1;
    pushFrames(frameCount);
    eyesClosed = 0;
  }

  private void pushFrames(int frameCount) {
    double[] actions = new double[Action.values().length];
    actions[Action.EYES_CLOSED.ordinal()] = eyesClosed;
    double[] weights = {1 - Math.abs(valence), Math.max(0, valence), Math.max(0, -valence)};
    for (int i = 0; i < frameCount; i++, timeMillis += 100) {
      var scores = EmotionScores.of(ofMillis(timeMillis), FACE, LABELS, weights);
      openVisit = openVisit == null ? new OpenVisit(1, scores, dispatcher::dispatch) : openVisit;
      openVisit.update(scores.withSignals(actions, looking, talking));
    }
  }

  private Visit endVisit() {
    openVisit.end();
    calls.runAll();
    return visit;
  }

  @Override
  public void expressionStarted(long faceId, Emotion emotion, Duration time) {
    events.add("+" + emotion + " " + time.toMillis());
  }

  @Override
  public void labelStarted(long faceId, String label, Duration time) {
    events.add("+" + label + " " + time.toMillis());
  }

  @Override
  public void labelEnded(long faceId, String label, Duration time) {
    events.add("-" + label + " " + time.toMillis());
  }

  @Override
  public void lookingStarted(long faceId, Duration time) {
    events.add("+looking " + time.toMillis());
  }

  @Override
  public void lookingEnded(long faceId, Duration time) {
    events.add("-looking " + time.toMillis());
  }

  @Override
  public void left(Visit ended) {
    visit = ended;
  }
}
