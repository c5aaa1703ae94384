package dev.mien.benchmarks.stream;

import dev.mien.Emotion;
import dev.mien.benchmarks.render.CameraSimulator;
import dev.mien.benchmarks.render.Images;
import dev.mien.training.data.Sample;
import java.util.List;

/**
 * Two photos of one person.
 *
 * @param resting the face at rest
 * @param posed the face with an expression
 */
record PhotoPair(Sample resting, Sample posed) {
  /** Pairs each posed photo with its person's resting one, leaving out those who have none. */
  static List<PhotoPair> createPairs(List<Sample> resting, List<Sample> posed) {
    return posed.stream()
        .flatMap(pose ->
            resting.stream()
                .filter(rest -> rest.person().equals(pose.person()))
                .limit(1)
                .map(rest -> new PhotoPair(rest, pose)))
        .toList();
  }

  static CameraSimulator createCamera(Sample photo) {
    return new CameraSimulator(Images.load(photo), Images.createRandom(photo).nextLong());
  }

  static Emotion getEmotion(Sample photo) {
    return photo.label().emotion().orElseThrow();
  }
}
