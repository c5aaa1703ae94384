package dev.mien.examples.kiosk;

import static dev.mien.examples.fixtures.Portraits.SMILING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.Face;
import dev.mien.Gesture;
import dev.mien.ImageFrame;
import dev.mien.Status;
import dev.mien.examples.fixtures.HeadMotion;
import dev.mien.examples.fixtures.Portraits;
import dev.mien.stream.EmotionStream;
import dev.mien.video.Video;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Everything but the window, which needs a display. */
class KioskTest {
  private final List<ViewState> states = new ArrayList<>();

  @Test
  void greetsEachVisitorAndSummarizesTheirVisit() throws Exception {
    pushFrames(Portraits.renderTwoVisits());

    assertThat(states)
        .map(ViewState::prompt)
        .containsSubsequence(
            "Hello, and welcome!",
            Dialogue.QUESTION,
            "Step up and see how your face reads",
            "Hello, and welcome!",
            Dialogue.QUESTION);
    assertThat(states.stream().map(ViewState::lastVisit).filter(Objects::nonNull).distinct())
        .map(visit -> visit.mood().top().orElseThrow())
        .containsExactly(Emotion.NEUTRAL, Emotion.HAPPINESS);
  }

  @Test
  void acceptsOnNod() throws Exception {
    pushFrames(HeadMotion.createFrames(SMILING, Gesture.NOD));

    assertThat(states.stream().map(ViewState::prompt).distinct())
        .containsSequence(
            Dialogue.QUESTION, "That's a yes. Let's play!", "What a smile! Now try surprise");
    assertThat(states.getLast().lastVisit().mood().gestures()).isEqualTo(Map.of(Gesture.NOD, 1));
  }

  @Test
  void declinesOnShake() throws Exception {
    pushFrames(HeadMotion.createFrames(Portraits.NEUTRAL, Gesture.SHAKE));

    assertThat(states.stream().map(ViewState::prompt).distinct())
        .containsSequence(Dialogue.QUESTION, "That's a no. Enjoy your day!");
    assertThat(states.getLast().lastVisit().mood().gestures()).isEqualTo(Map.of(Gesture.SHAKE, 1));
  }

  @Test
  void ignoresGestureBeforeQuestionAndOffersHelpOnFrown() {
    var dialogue = new Dialogue(Duration.ZERO);
    var scores = EmotionScores.builder().lookingAtCamera(true);

    dialogue.acceptGesture(Gesture.SHAKE, Duration.ofSeconds(1));
    assertThat(dialogue.nextPrompt(scores.time(Duration.ofSeconds(3)).build(), false))
        .isEqualTo(Dialogue.QUESTION);
    dialogue.acceptGesture(Gesture.NOD, Duration.ofSeconds(4));
    EmotionScores later = scores.time(Duration.ofSeconds(7)).build();
    assertThat(dialogue.nextPrompt(later, false)).isEqualTo("Try a smile");
    assertThat(dialogue.nextPrompt(later, true)).startsWith("Need help?");
  }

  @Test
  void choosesPromptFromPrimaryFaceStatus() {
    new Host(() -> OptionalLong.of(2), states::add)
        .frameRead(
            ImageFrame.of(Portraits.renderEmptyFrame()),
            List.of(
                createUnreadScores(1, Status.BLURRED), createUnreadScores(2, Status.TOO_SMALL)));

    assertThat(states).map(ViewState::prompt).containsExactly("Come closer");
  }

  @Test
  void loopedVideoTimestampsKeepIncreasing(@TempDir Path directory) throws Exception {
    Path file =
        Portraits.writeVideo(
            Portraits.renderTwoVisits().subList(0, 2), directory.resolve("short.mp4"));
    try (FrameSource camera = new LoopedVideo(file)) {
      for (int i = 0; i < 5; i++) {
        assertThat(camera.next().time().orElseThrow())
            .isCloseTo(Duration.ofMillis(100L * i), Duration.ofMillis(2));
      }
    }
  }

  @Test
  void liveCameraMirrorsFrames(@TempDir Path directory) throws Exception {
    Path file =
        Portraits.writeVideo(List.of(ImageFrame.read(SMILING)), directory.resolve("smile.mp4"));
    try (FrameSource camera = new LiveCamera(Video.open(file))) {
      pushFrames(List.of(camera.next()));
      assertThatIOException().isThrownBy(camera::next).withMessageContaining("no more frames");
    }

    int[] rightEdge = new int[1];
    try (Video video = Video.open(file)) {
      video.iterator().next().pixels().read(new int[] {511}, new int[] {300}, 1, rightEdge);
    }
    ViewState state = states.get(0);
    assertThat(state.image().getRGB(0, 300) & 0xffffff).isEqualTo(rightEdge[0]);
    assertThat(state.faces().get(0).top()).contains(Emotion.HAPPINESS);
  }

  private static EmotionScores createUnreadScores(long id, Status status) {
    var face = new Face(id, new Face.Box(0, 0, 9, 9), List.of(), new Face.Pose(0, 0, 0));
    return EmotionScores.unread(Duration.ZERO, face, status);
  }

  private void pushFrames(List<ImageFrame> frames) {
    EmotionRecognizer recognizer = EmotionRecognizer.create();
    try (var stream = EmotionStream.of(recognizer, new Host(recognizer::mainFaceId, states::add))) {
      frames.forEach(stream::push);
    }
  }
}
