package dev.mien.training.internal.score;

import dev.mien.Emotion;
import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ModelInfo;
import dev.mien.Wrapper;
import dev.mien.impl.measurement.PhotoScorer;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.training.Evaluation;
import dev.mien.training.Evaluation.Outcome;
import dev.mien.training.Progress;
import dev.mien.training.data.Sample;
import dev.mien.training.internal.fit.TrainingPlan;
import dev.mien.training.internal.fit.TrainingSet;
import dev.mien.training.internal.measure.Example;
import dev.mien.training.internal.measure.LandmarkCache;
import dev.mien.training.internal.measure.Measurements;
import dev.mien.training.internal.measure.ParallelMapper;
import dev.mien.training.internal.split.Folds;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Evaluates models: photos as {@code analyze} does, and clips through {@code push}. */
public final class Evaluator {
  /** The provenance key of the rest label; its value is empty if the model has none. */
  public static final String REST_LABEL_KEY = "rest.label";

  private Evaluator() {}

  /**
   * Evaluates {@code samples}, with resting faces from the rest clips in {@code restCandidates}.
   */
  public static Evaluation evaluate(
      List<Sample> restCandidates,
      List<Sample> samples,
      Supplier<EmotionRecognizer> recognizers,
      Progress progress) {
    ModelInfo model;
    try (EmotionRecognizer recognizer = recognizers.get()) {
      model = recognizer.model();
    }
    checkLabels(model, samples);
    return evaluate(
        restCandidates,
        samples,
        model.provenance().getOrDefault(REST_LABEL_KEY, Emotion.NEUTRAL.label()),
        recognizers,
        progress);
  }

  private static void checkLabels(ModelInfo model, List<Sample> samples) {
    for (Sample sample : samples) {
      String label = sample.label().agreed().orElseThrow();
      if (!model.labels().contains(label)) {
        throw new IllegalArgumentException(
            "%s: unknown label \"%s\". The model's labels are %s"
                .formatted(sample.name(), label, model.labels()));
      }
    }
  }

  private static Evaluation evaluate(
      List<Sample> restCandidates,
      List<Sample> samples,
      String restLabel,
      Supplier<EmotionRecognizer> recognizers,
      Progress progress) {
    RestingFaces restingFaces =
        new RestingFaces(restCandidates, samples, restLabel, recognizers, progress);
    List<Evaluation> results =
        ParallelMapper.map(
            "Evaluating",
            samples,
            recognizers,
            EmotionRecognizer::close,
            (recognizer, sample) -> scoreSample(recognizer, sample, restLabel, restingFaces),
            progress);
    return new Evaluation(
        results.stream().flatMap(result -> result.outcomes().stream()).toList(),
        results.stream().flatMap(result -> result.unreadable().stream()).toList());
  }

  private static Evaluation scoreSample(
      EmotionRecognizer recognizer, Sample sample, String restLabel, RestingFaces restingFaces) {
    try {
      EmotionScores scores =
          sample.clip().isPresent()
              ? ClipPooling.scoreClip(
                  sample.clip().get(), recognizer, restLabel, restingFaces.findForClip(sample))
              : recognizer.analyze(sample.picture().load()).stream()
                  .findFirst()
                  .orElse(EmotionScores.noFace(Duration.ZERO));
      return new Evaluation(List.of(new Outcome(sample, scores)));
    } catch (IOException e) {
      return new Evaluation(List.of(), List.of(Measurements.createUnreadableEntry(sample, e)));
    }
  }

  /**
   * Fits a model on each fold's training set, and returns its predictions on that fold's test set.
   */
  public static List<Outcome> crossValidate(
      TrainingPlan plan, List<Folds.Fold> folds, Progress progress) {
    List<Wrapper> wrappers = Stream.of(Wrapper.STATIC, plan.defaultWrapper()).distinct().toList();
    List<Outcome> outcomes = new ArrayList<>();
    for (int i = 0; i < folds.size(); i++) {
      progress.report("Cross-validating", i, folds.size());
      Folds.Fold fold = folds.get(i);
      TrainingSet data = new TrainingSet(plan, fold.training(), List::of, wrappers, Progress.NONE);
      outcomes.addAll(scoreExamples(plan.estimator().fit(data), fold.test(), fold.training()));
    }
    return outcomes;
  }

  /**
   * Scores {@code examples}. Rest clips in {@code trainingExamples} also supply resting faces, for
   * persons in both lists.
   */
  public static List<Outcome> scoreExamples(
      Model model, List<Example> examples, List<Example> trainingExamples) {
    List<Example.Photo> photos = new ArrayList<>();
    List<Sample> clips = new ArrayList<>();
    for (Example example : examples) {
      if (example instanceof Example.Photo photo) {
        photos.add(photo);
      } else {
        clips.add(example.sample());
      }
    }
    List<Outcome> outcomes =
        new ArrayList<>(
            ParallelMapper.map(
                "Evaluating",
                photos,
                () -> new PhotoScorer(model),
                PhotoScorer::close,
                Evaluator::scorePhoto,
                Progress.NONE));
    if (!clips.isEmpty()) {
      EmotionRecognizer.Builder builder = createRecognizerBuilder(model);
      List<Sample> restCandidates =
          Stream.concat(clips.stream(), trainingExamples.stream().map(Example::sample)).toList();
      outcomes.addAll(
          evaluate(
                  restCandidates, clips, model.scoring().restLabel(), builder::build, Progress.NONE)
              .outcomes());
    }
    return outcomes;
  }

  /** Returns a builder with {@code model} after a round trip through the file format. */
  public static EmotionRecognizer.Builder createRecognizerBuilder(Model model) {
    return EmotionRecognizer.builder().model(new ByteArrayInputStream(ModelFile.encode(model)));
  }

  private static Outcome scorePhoto(PhotoScorer scorer, Example.Photo photo) {
    return new Outcome(
        photo.sample(), scorer.score(LandmarkCache.loadImage(photo.sample()), photo.shape()));
  }
}
