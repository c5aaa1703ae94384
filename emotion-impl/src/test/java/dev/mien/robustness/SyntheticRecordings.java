package dev.mien.robustness;

import static dev.mien.robustness.TestImages.HOPPER;
import static dev.mien.robustness.TestImages.REFERENCE;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Seeded recordings in which two people enter, move and leave. */
final class SyntheticRecordings {
  private static final BufferedImage[] PEOPLE = {
    REFERENCE, TestImages.scale(HOPPER.getSubimage(130, 70, 270, 310), 0.42)
  };
  private static final int SLOT_WIDTH = 160;

  private SyntheticRecordings() {}

  /** Returns frames at irregular times; each visit and absence lasts 15 frames on average. */
  static List<ImageFrame> generate(long seed, int frameCount) {
    Random random = new Random(seed);
    boolean[] present = {true, random.nextBoolean()};
    List<ImageFrame> frames = new ArrayList<>();
    Duration time = Duration.ZERO;
    for (int frame = 0; frame < frameCount; frame++) {
      BufferedImage scene = TestImages.createBlank(PEOPLE.length * SLOT_WIDTH, 200);
      for (int person = 0; person < PEOPLE.length; person++) {
        if (present[person]) {
          var transform =
              AffineTransform.getTranslateInstance(
                  person * SLOT_WIDTH + 25 + 15 * Math.sin(0.2 * frame + person),
                  30 + 2 * random.nextDouble());
          TestImages.draw(PEOPLE[person], transform, scene);
        }
        present[person] ^= random.nextInt(15) == 0;
      }
      frames.add(ImageFrame.of(scene).at(time));
      time = time.plusMillis(random.nextInt(150));
    }
    return frames;
  }

  static List<List<EmotionScores>> play(EmotionRecognizer recognizer, List<ImageFrame> frames) {
    return frames.stream().map(recognizer::pushAll).toList();
  }

  static List<List<EmotionScores>> playOnNewRecognizer(List<ImageFrame> frames) {
    try (EmotionRecognizer recognizer = EmotionRecognizer.create()) {
      return play(recognizer, frames);
    }
  }
}
