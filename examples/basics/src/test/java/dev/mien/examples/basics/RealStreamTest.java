package dev.mien.examples.basics;

import static dev.mien.examples.fixtures.Portraits.SMILING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.examples.fixtures.Portraits;
import dev.mien.stream.EmotionStream;
import dev.mien.stream.StreamListener;
import dev.mien.stream.Visit;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The stream layer on a real recognizer, which its own module lacks. */
@Timeout(120)
class RealStreamTest implements StreamListener {
  private final BlockingQueue<Visit> visits = new LinkedBlockingQueue<>();
  private final BlockingQueue<List<EmotionScores>> results = new LinkedBlockingQueue<>();

  @Override
  public void left(Visit visit) {
    visits.add(visit);
  }

  @Override
  public void frameRead(ImageFrame frame, List<EmotionScores> faces) {
    results.add(faces);
  }

  @Test
  void reportsTwoVisitsInARecording() throws Exception {
    try (var stream = EmotionStream.of(EmotionRecognizer.create(), this)) {
      Portraits.renderTwoVisits().forEach(stream::push);
      assertThat(visits).hasSize(1);
      assertThat(stream.mood(Duration.ofSeconds(10)).top()).contains(Emotion.HAPPINESS);
    }

    assertThat(visits)
        .map(visit -> visit.mood().top().orElseThrow())
        .containsExactly(Emotion.NEUTRAL, Emotion.HAPPINESS);
    assertThat(visits).map(Visit::faceId).doesNotHaveDuplicates();
    assertThat(visits)
        .allSatisfy(visit ->
            assertThat(visit.length()).isBetween(Duration.ofSeconds(2), Duration.ofSeconds(3)));
  }

  @Test
  void offerMatchesPushWhenPixelsAreReused() throws Exception {
    BufferedImage image = Portraits.renderFrame(ImageIO.read(SMILING.toFile()), 0);
    EmotionRecognizer recognizer = EmotionRecognizer.create();
    try (var stream = EmotionStream.of(recognizer, this, Duration.ofMillis(50))) {
      List<EmotionScores> pushed = stream.push(ImageFrame.of(image).at(Duration.ZERO));
      stream.reset();
      results.clear();
      visits.clear();

      stream.offer(ImageFrame.of(image).at(Duration.ZERO));
      image.setData(Portraits.renderEmptyFrame().getRaster());

      assertThat(results.take()).hasSize(1).isEqualTo(pushed);
      assertThat(visits.take().faceId())
          .as("ended by the stall")
          .isEqualTo(pushed.get(0).face().orElseThrow().id());
    }
  }
}
