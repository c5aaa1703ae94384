package dev.mien.benchmarks.papers;

import static java.util.Objects.requireNonNull;

import dev.mien.Emotion;
import dev.mien.EmotionScores;
import dev.mien.Status;
import dev.mien.Wrapper;
import dev.mien.impl.model.Appearance;
import dev.mien.impl.model.FaceNetwork;
import dev.mien.impl.model.FeatureRecipe;
import dev.mien.impl.model.FeatureSet;
import dev.mien.impl.model.FeatureSpace;
import dev.mien.impl.model.Projection;
import dev.mien.impl.pipeline.Predictor;
import dev.mien.impl.wrapper.History;
import dev.mien.training.Evaluation;
import dev.mien.training.Evaluation.Outcome;
import dev.mien.training.Method;
import dev.mien.training.Progress;
import dev.mien.training.Protocol;
import dev.mien.training.data.Sample;
import dev.mien.training.internal.fit.SmileEstimator;
import dev.mien.training.internal.measure.Example;
import dev.mien.training.internal.measure.MeasureSettings;
import dev.mien.training.internal.measure.MeasuredFace;
import dev.mien.training.internal.rows.Episodes;
import dev.mien.training.internal.rows.PrincipalComponents;
import dev.mien.training.internal.rows.SequenceRecipe;
import dev.mien.training.internal.rows.TrainingRows;
import dev.mien.training.internal.split.Folds;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Cross-validates geometric features and classifiers against each other, on the same folds of
 * photos that are measured once.
 */
final class PhotoComparison {
  private static final MeasureSettings MEASURE_SETTINGS =
      MeasureSettings.forGeometry(FaceNetwork.FINDER);
  private static final FeatureRecipe GEOMETRY = MEASURE_SETTINGS.recipe();
  private static final long SEED = MEASURE_SETTINGS.seed();

  private final List<Folds.Fold> folds;
  private final Map<String, Example.Photo> restingByName = new HashMap<>();

  /**
   * Measures the photos.
   *
   * @param findRestingPhoto gives a photo's resting photo, which names the same person, if it has
   *     one
   * @throws IllegalArgumentException if there are too few to cross-validate
   */
  PhotoComparison(
      List<Sample> photos, Function<Sample, Optional<Sample>> findRestingPhoto, Progress progress) {
    folds =
        Folds.create(
            MEASURE_SETTINGS.measure(photos, progress).examples(), Protocol.CROSS_VALIDATION, SEED);
    if (folds.isEmpty()) {
      throw new IllegalArgumentException(
          "The readable samples are too few to form cross-validation folds");
    }
    List<Sample> resting =
        photos.stream().flatMap(it -> findRestingPhoto.apply(it).stream()).distinct().toList();
    Map<Sample, Example.Photo> measures = new HashMap<>();
    streamPhotos(MEASURE_SETTINGS.measure(resting, progress).examples())
        .forEach(photo -> measures.put(photo.sample(), photo));
    for (Sample photo : photos) {
      findRestingPhoto
          .apply(photo)
          .map(measures::get)
          .ifPresent(it -> restingByName.put(photo.name(), it));
    }
  }

  /** Returns the scores of the static wrapper on every photo. */
  Evaluation evaluateStatic(Method method, String features) {
    return run(
        method,
        new FeatureRecipe(FeatureSet.parse(features), Optional.empty(), Appearance.NONE),
        Wrapper.STATIC,
        false,
        0);
  }

  /** Returns a wrapper's scores on the photos that have a resting photo, with or without it. */
  Evaluation evaluateWithBaseline(Method method, Wrapper wrapper, boolean ownRestingFace) {
    return restingByName.isEmpty()
        ? new Evaluation(List.of())
        : run(method, GEOMETRY, wrapper, true, ownRestingFace ? 1 : 0);
  }

  /** Returns the mean degrees of yaw between a photo and its resting one; NaN if none has one. */
  double computeMeanYawFromRest() {
    return folds.stream()
        .flatMap(fold -> streamPhotos(fold.test()))
        .filter(photo -> restingByName.containsKey(photo.sample().name()))
        .mapToDouble(photo -> Math.abs(photo.face().pose().yaw() - getRestingYaw(photo)))
        .average()
        .orElse(Double.NaN);
  }

  private double getRestingYaw(Example.Photo photo) {
    return requireNonNull(restingByName.get(photo.sample().name())).face().pose().yaw();
  }

  private Evaluation run(
      Method method,
      FeatureRecipe recipe,
      Wrapper wrapper,
      boolean restingOnly,
      double familiarity) {
    UnaryOperator<double[]> selectFeatures = measures -> select(measures, recipe.sets());
    List<Outcome> outcomes = new ArrayList<>();
    for (Folds.Fold fold : folds) {
      List<MeasuredFace> posed =
          streamPhotos(fold.training()).map(Example.Photo::measured).toList();
      List<MeasuredFace> trainingFaces =
          posed.stream().map(face -> face.map(selectFeatures)).toList();
      List<MeasuredFace> restingFaces =
          restingOnly
              ? findRestingFaces(posed).map(face -> face.map(selectFeatures)).toList()
              : List.of();
      FeatureSpace space =
          PrincipalComponents.fitSpace(
              recipe,
              Stream.concat(trainingFaces.stream(), restingFaces.stream()).toList(),
              List.of(),
              MEASURE_SETTINGS.restLabel());
      // Trained as it is tested, from resting photo to pose: their cameras may differ.
      TrainingRows rows =
          new Episodes(
                  space,
                  trainingFaces,
                  restingFaces,
                  List.of(),
                  MEASURE_SETTINGS.restLabel(),
                  SequenceRecipe.DEFAULT,
                  SEED)
              .getRows(wrapper, /* scoresPhotos= */ false);
      Predictor predictor =
          Predictor.open(new SmileEstimator(method).fitClassifier(rows), Emotion.LABELS);
      Projection projection = space.projection();
      for (Example.Photo photo : streamPhotos(fold.test()).toList()) {
        Example.Photo resting = restingByName.get(photo.sample().name());
        if (photo.status() != Status.OK || (restingOnly && resting == null)) {
          continue;
        }
        History history =
            History.ofPhoto(
                projection.apply(selectFeatures.apply(photo.measured().original())),
                space.averageNeutral());
        if (resting != null && familiarity > 0) {
          history.setBaseline(
              projection.apply(selectFeatures.apply(resting.measured().original())), familiarity);
        }
        double[] scores = predictor.predict(rows.training().wrapper().wrap(history));
        outcomes.add(
            new Outcome(photo.sample(), EmotionScores.of(Duration.ZERO, photo.face(), scores)));
      }
    }
    return new Evaluation(outcomes);
  }

  private Stream<MeasuredFace> findRestingFaces(List<MeasuredFace> posed) {
    return posed.stream()
        .flatMap(face -> Stream.ofNullable(restingByName.get(face.sample().name())))
        .distinct()
        .map(Example.Photo::measured);
  }

  private static double[] select(double[] geometry, Set<FeatureSet> sets) {
    List<double[]> parts = new ArrayList<>();
    int offset = 0;
    for (FeatureSet set : GEOMETRY.sets()) {
      if (sets.contains(set)) {
        parts.add(Arrays.copyOfRange(geometry, offset, offset + GEOMETRY.length(set)));
      }
      offset += GEOMETRY.length(set);
    }
    return parts.stream().flatMapToDouble(Arrays::stream).toArray();
  }

  private static Stream<Example.Photo> streamPhotos(List<Example> examples) {
    return examples.stream().filter(Example.Photo.class::isInstance).map(Example.Photo.class::cast);
  }
}
