package dev.mien.benchmarks.teacher;

import dev.mien.EmotionScores;
import dev.mien.Face;
import dev.mien.impl.Plugins;
import dev.mien.impl.model.Model;
import dev.mien.impl.pipeline.FaceMeasurement;
import dev.mien.impl.pipeline.PersonState;
import dev.mien.impl.pipeline.Predictors;
import dev.mien.impl.pipeline.Scorer;
import dev.mien.impl.pipeline.SmoothedScores;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The frames of a stream in which the primary face was readable, in order. */
record Recording(List<Frame> frames) {
  /**
   * One such frame.
   *
   * @param index its position among all frames of the stream
   * @param isVerified whether the tracker had verified the face's identity
   * @param measurement Mien's features, action levels and gaze
   * @param logits the teacher's, with a mean of 0
   */
  record Frame(
      int index,
      Duration time,
      Face face,
      boolean isVerified,
      FaceMeasurement measurement,
      double[] logits) {
    double getSeconds() {
      return time.toSeconds() + time.toNanosPart() / 1e9;
    }

    double[] getMienFeatures() {
      return measurement.features();
    }
  }

  /** Returns the scores that {@code model} gives each frame, from the selected features. */
  List<EmotionScores> score(Model model, Function<Frame, double[]> getFeatures) {
    var scorer = new Scorer(model, Plugins.findWrapper(model.defaultWrapper()));
    Map<Long, PersonState> people = new HashMap<>();
    List<EmotionScores> scores = new ArrayList<>();
    try (var predictors = new Predictors(model)) {
      for (Frame frame : frames) {
        var measurement =
            new FaceMeasurement(
                getFeatures.apply(frame),
                frame.measurement().actionLevels(),
                frame.measurement().gazePitchDegrees());
        SmoothedScores smoothed =
            people
                .computeIfAbsent(frame.face().id(), _ -> new PersonState(scorer))
                .update(predictors, frame.getSeconds(), measurement, frame.isVerified());
        scores.add(
            EmotionScores.of(frame.time(), frame.face(), scorer.labels(), smoothed.probabilities())
                .withTop(smoothed.top()));
      }
    }
    return scores;
  }
}
