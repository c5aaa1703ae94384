package dev.mien.benchmarks.papers;

import dev.mien.Emotion;
import dev.mien.EmotionScores;
import dev.mien.Wrapper;
import dev.mien.impl.Plugins;
import dev.mien.impl.model.FaceNetwork;
import dev.mien.impl.model.FeatureSpace;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.impl.pipeline.Baseline;
import dev.mien.impl.pipeline.FaceMeasurement;
import dev.mien.impl.pipeline.PersonState;
import dev.mien.impl.pipeline.Predictors;
import dev.mien.impl.pipeline.Scorer;
import dev.mien.impl.wrapper.Wrappers;
import dev.mien.training.Evaluation;
import dev.mien.training.Evaluation.Outcome;
import dev.mien.training.Method;
import dev.mien.training.Progress;
import dev.mien.training.Protocol;
import dev.mien.training.Trainer;
import dev.mien.training.data.Sample;
import dev.mien.training.internal.fit.SmileEstimator;
import dev.mien.training.internal.fit.TrainingPlan;
import dev.mien.training.internal.fit.TrainingSet;
import dev.mien.training.internal.measure.Example;
import dev.mien.training.internal.measure.LandmarkCache;
import dev.mien.training.internal.measure.MeasureSettings;
import dev.mien.training.internal.measure.MeasuredClip;
import dev.mien.training.internal.measure.RestClipIndex;
import dev.mien.training.internal.score.ClipPooling;
import dev.mien.training.internal.split.Folds;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Cross-validates the five wrappers on clips, with and without each person's resting face. The
 * clips are measured once, and their features replayed through the stages that {@code push} uses.
 */
final class ClipComparison {
  private static final String REST_LABEL = Emotion.NEUTRAL.label();

  private record FoldModel(Model model, List<Example> testExamples) {}

  private final List<FoldModel> foldModels = new ArrayList<>();
  private final RestClipIndex<double[]> neutral;

  /**
   * Measures the clips, and fits each fold's model with every default of {@link Trainer}.
   *
   * @throws IllegalArgumentException if there are too few to cross-validate
   */
  ClipComparison(List<Sample> clips, Progress progress) {
    FeatureSpace space = ModelFile.bundled().features();
    var settings =
        new MeasureSettings(space.recipe(), FaceNetwork.FINDER, REST_LABEL, 1, LandmarkCache.EMPTY);
    var plan =
        new TrainingPlan(
            new SmileEstimator(Method.LINEAR_SVM),
            space.recipe().sets(),
            settings,
            Optional.of(space),
            /* start= */ Optional.empty(),
            Wrapper.STATIC_DIFFERENTIAL);
    List<Example> examples = settings.measure(clips, progress).examples();
    neutral = RestClipIndex.fromExamples(examples);
    List<Folds.Fold> folds = Folds.create(examples, Protocol.CROSS_VALIDATION, settings.seed());
    if (folds.isEmpty()) {
      throw new IllegalArgumentException(
          "The readable samples are too few to form cross-validation folds");
    }
    for (Folds.Fold fold : folds) {
      progress.report("Cross-validating", foldModels.size(), folds.size());
      var data = new TrainingSet(plan, fold.training(), List::of, Wrappers.NAMES, Progress.NONE);
      foldModels.add(new FoldModel(plan.estimator().fit(data), fold.test()));
    }
  }

  /** Returns a wrapper's scores, with each readable clip answered as {@link Evaluation} does. */
  Evaluation evaluatePeak(Wrapper wrapper, boolean ownRestingFace) {
    return run(wrapper, ownRestingFace, all -> ClipPooling.poolPeakWindow(all, REST_LABEL));
  }

  /** Returns a wrapper's scores, with each readable clip answered by the mean of all its frames. */
  Evaluation evaluateMean(Wrapper wrapper, boolean ownRestingFace) {
    return run(wrapper, ownRestingFace, ClipPooling::averageScores);
  }

  private Evaluation run(
      Wrapper wrapper,
      boolean ownRestingFace,
      Function<List<EmotionScores>, EmotionScores> pooling) {
    List<Outcome> outcomes = new ArrayList<>();
    for (FoldModel foldModel : foldModels) {
      Scorer scorer = new Scorer(foldModel.model, Plugins.findWrapper(wrapper));
      try (Predictors predictors = new Predictors(foldModel.model)) {
        for (Example example : foldModel.testExamples) {
          if (example instanceof Example.Sequence clip) {
            MeasuredClip features =
                clip.measured()
                    .withRestingFaces(
                        ownRestingFace ? neutral.findOtherClips(clip.sample()) : List.of())
                    .project(foldModel.model.features().projection());
            outcomes.add(
                new Outcome(
                    clip.sample(), pooling.apply(replay(clip, features, scorer, predictors))));
          }
        }
      }
    }
    return new Evaluation(outcomes);
  }

  private static List<EmotionScores> replay(
      Example.Sequence clip, MeasuredClip features, Scorer scorer, Predictors predictors) {
    PersonState person = new PersonState(scorer);
    List<EmotionScores> all = new ArrayList<>();
    for (int step = 0; step < features.steps().length; step++) {
      double seconds = features.timesSeconds()[step];
      double[] scores =
          person
              .update(predictors, seconds, FaceMeasurement.ofFeatures(features.steps()[step]), true)
              .probabilities();
      all.add(EmotionScores.of(Duration.ofNanos(Math.round(seconds * 1e9)), clip.face(), scores));
      // As with a recognizer, whose first frame tells whom to give the resting face.
      if (step == 0) {
        features
            .computeRestingFace()
            .ifPresent(
                rest -> person.setBaseline(new Baseline(rest, new double[0]), /* exact= */ true));
      }
    }
    return all;
  }
}
