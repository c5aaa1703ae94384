package dev.mien.training.internal.measure;

import static dev.mien.spi.FeatureHistory.STEPS_PER_SECOND;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.Face;
import dev.mien.ImageFrame;
import dev.mien.Status;
import dev.mien.impl.math.Vectors;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import dev.mien.training.data.Sample;
import dev.mien.training.data.Sample.Clip;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;

/**
 * Tracks the main face through one clip at eight steps per second, and locates its rest and apex
 * steps. Unless the data set defines them, they are the steps with the lowest and highest log-odds
 * of the label under the bundled model. A clip whose label that model lacks is treated as one
 * constant expression.
 */
final class ClipMeasurer {
  // The increase in the log-odds of the label against neutral that counts as an onset.
  private static final double MIN_ONSET_LOG_ODDS = Math.log(4);
  private static final double SCORE_EPSILON = 1e-6;

  private record Step(
      double timeSeconds,
      double[] measures,
      Thumbnail thumbnail,
      Face face,
      Example.Sequence.FaceLocation location,
      double logOdds) {}

  private final Sample sample;
  private final String label;
  private final String restLabel;
  private final BiFunction<Pixels, FaceShape, double[]> extractor;
  private final List<Step> steps = new ArrayList<>();
  private long lastStepIndex = -1;
  private int frameIndex = -1;

  ClipMeasurer(Sample sample, String restLabel, BiFunction<Pixels, FaceShape, double[]> extractor) {
    this.sample = sample;
    this.label = sample.label().agreed().orElseThrow();
    this.restLabel = restLabel;
    this.extractor = extractor;
  }

  /** Returns the measured clip; empty if no step shows a readable face. */
  Optional<Example> measure(Clip clip, EmotionRecognizer recognizer) throws IOException {
    recognizer.reset();
    clip.frames().play(frame -> processFrame(frame, recognizer));
    if (steps.isEmpty()) {
      return Optional.empty();
    }
    double[] logOdds = steps.stream().mapToDouble(Step::logOdds).toArray();
    int restIndex = clip.restToApex() ? 0 : Vectors.argMin(logOdds);
    int apexIndex = clip.restToApex() ? logOdds.length - 1 : Vectors.argMax(logOdds);
    boolean hasOnset =
        clip.restToApex()
            || (logOdds[restIndex] < 0
                && logOdds[apexIndex] - logOdds[restIndex] > MIN_ONSET_LOG_ODDS);
    var measured =
        new MeasuredClip(
            label,
            restLabel,
            steps.stream().mapToDouble(Step::timeSeconds).toArray(),
            steps.stream().map(Step::measures).toArray(double[][]::new),
            hasOnset && restIndex != apexIndex && !label.equals(restLabel)
                ? OptionalInt.of(restIndex)
                : OptionalInt.empty(),
            apexIndex,
            List.of());
    return Optional.of(
        new Example.Sequence(
            sample,
            steps.get(apexIndex).thumbnail,
            measured,
            steps.get(apexIndex).face,
            steps.stream().map(Step::location).toList()));
  }

  private void processFrame(ImageFrame frame, EmotionRecognizer recognizer) {
    frameIndex++;
    double timeSeconds =
        frame
                .time()
                .orElseThrow(() ->
                    new IllegalArgumentException(
                        sample.name() + ": frame " + frameIndex + " has no timestamp"))
                .toNanos()
            / 1e9;
    long stepIndex = (long) (timeSeconds * STEPS_PER_SECOND);
    if (stepIndex == lastStepIndex) {
      return;
    }
    lastStepIndex = stepIndex;
    EmotionScores scores = recognizer.push(frame);
    if (scores.status() == Status.OK) {
      Face face = scores.face().orElseThrow();
      FaceShape shape = toShape(face);

      steps.add(
          new Step(
              timeSeconds,
              extractor.apply(frame.pixels(), shape),
              new Thumbnail(frame.pixels(), shape.region()),
              face,
              new Example.Sequence.FaceLocation(frameIndex, shape.region()),
              logOdds(scores)));
    }
  }

  private double logOdds(EmotionScores scores) {
    return scores.labels().contains(label)
        ? Math.log(
            (scores.get(label) + SCORE_EPSILON) / (scores.get(Emotion.NEUTRAL) + SCORE_EPSILON))
        : 0;
  }

  private static FaceShape toShape(Face face) {
    float[] xy = new float[2 * FaceShape.POINTS];
    for (int i = 0; i < FaceShape.POINTS; i++) {
      xy[2 * i] = (float) face.landmarks().get(i).x();
      xy[2 * i + 1] = (float) face.landmarks().get(i).y();
    }
    return new FaceShape(xy, face.pose().yaw(), face.pose().pitch());
  }
}
