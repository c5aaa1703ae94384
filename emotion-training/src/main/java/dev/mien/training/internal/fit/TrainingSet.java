package dev.mien.training.internal.fit;

import dev.mien.Wrapper;
import dev.mien.impl.model.Appearance;
import dev.mien.impl.model.Classifier;
import dev.mien.impl.model.FaceNetwork;
import dev.mien.impl.model.FeatureRecipe;
import dev.mien.impl.model.FeatureSet;
import dev.mien.impl.model.FeatureSpace;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.ScoringSettings;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.spi.FaceShape;
import dev.mien.training.Progress;
import dev.mien.training.data.Sample;
import dev.mien.training.internal.measure.Example;
import dev.mien.training.internal.measure.LandmarkCache;
import dev.mien.training.internal.measure.MeasureSettings;
import dev.mien.training.internal.measure.MeasuredClip;
import dev.mien.training.internal.measure.MeasuredFace;
import dev.mien.training.internal.measure.RestClipIndex;
import dev.mien.training.internal.measure.TrainingImage;
import dev.mien.training.internal.rows.Episodes;
import dev.mien.training.internal.rows.PrincipalComponents;
import dev.mien.training.internal.rows.Rows;
import dev.mien.training.internal.rows.SequenceRecipe;
import dev.mien.training.internal.rows.TrainingRows;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What an {@link Estimator} learns from, and the steps that estimators share. Immutable. */
public final class TrainingSet {
  private static final double STATIC_WEIGHT = 0.25;

  private final TrainingPlan plan;
  private final List<Example> examples;
  private final Supplier<List<Example>> disputedExamples;
  private final List<Wrapper> wrappers;
  private final Progress progress;

  /**
   * Creates a training set.
   *
   * @param disputedExamples measures the faces without a majority label, which networks and
   *     synthetic streams can use
   */
  public TrainingSet(
      TrainingPlan plan,
      List<Example> examples,
      Supplier<List<Example>> disputedExamples,
      List<Wrapper> wrappers,
      Progress progress) {
    this.plan = plan;
    RestClipIndex<double[]> restClips = RestClipIndex.fromExamples(examples);
    this.examples =
        examples.stream()
            .map(it -> it instanceof Example.Sequence clip ? clip.withRestingFaces(restClips) : it)
            .toList();
    this.disputedExamples = disputedExamples;
    this.wrappers = wrappers;
    this.progress = progress;
  }

  /** Returns the random seed. */
  public long getSeed() {
    return plan.settings().seed();
  }

  /** Returns the label of a face at rest. */
  private String getRestLabel() {
    return plan.settings().restLabel();
  }

  /** Returns the progress listener. */
  public Progress getProgress() {
    return progress;
  }

  /** Loads the faces as images: every photo, and a few frames from each phase of a clip. */
  public List<TrainingImage> loadTrainingImages() {
    return Stream.concat(examples.stream(), disputedExamples.get().stream())
        .toList()
        .parallelStream()
        .flatMap(example -> loadImages(example).stream())
        .toList();
  }

  /** Returns the face network that the model must hold, if its finder or its features need one. */
  public Optional<FaceNetwork> getFaceNetwork() {
    return plan.settings().recipe().face();
  }

  /** Returns this set with the faces measured again, by an appearance network. */
  public TrainingSet withNetwork(Appearance network) {
    return remeasure(
        new FeatureRecipe(plan.features(), getFaceNetwork(), network), Optional.empty());
  }

  /**
   * Returns this set with the faces measured again, in the feature space of {@code model}.
   *
   * @throws IllegalArgumentException if that model was trained with another finder
   */
  public TrainingSet withFeatureSpaceOf(Model model) {
    if (!model.finder().equals(plan.settings().finder())) {
      throw new IllegalArgumentException(
          "finder must be "
              + model.finder()
              + ", as in the start model, but was "
              + plan.settings().finder());
    }
    return remeasure(model.features().recipe(), Optional.of(model.features()));
  }

  /**
   * Fits a model with a classifier for each wrapper, on streams of the faces' features.
   *
   * @param staticScoresPhotos whether only the static classifier scores single photos
   */
  public Model fit(Function<TrainingRows, Classifier> fitClassifier, boolean staticScoresPhotos) {
    return fit(fitClassifier, staticScoresPhotos, SequenceRecipe.DEFAULT);
  }

  /**
   * Like {@link #fit(Function, boolean)}, but synthesizes streams according to {@code
   * sequenceRecipe}.
   */
  public Model fit(
      Function<TrainingRows, Classifier> fitClassifier,
      boolean staticScoresPhotos,
      SequenceRecipe sequenceRecipe) {
    List<MeasuredFace> photos = new ArrayList<>();
    List<MeasuredClip> clips = new ArrayList<>();
    for (Example example : examples) {
      if (example instanceof Example.Photo photo) {
        photos.add(photo.measured());
      } else if (example instanceof Example.Sequence clip) {
        clips.add(clip.measured());
      }
    }
    FeatureRecipe recipe = plan.settings().recipe();
    FeatureSpace space =
        plan.inherited()
            .orElseGet(() -> PrincipalComponents.fitSpace(recipe, photos, clips, getRestLabel()));
    for (Example example : disputedExamples.get()) {
      if (example instanceof Example.Photo photo) {
        photos.add(photo.measured());
      }
    }
    Episodes episodes =
        new Episodes(space, photos, List.of(), clips, getRestLabel(), sequenceRecipe, getSeed());
    Optional<EnsembleFitter> ensembleFitter = createEnsembleFitter(episodes, clips);
    Map<Wrapper, Classifier> classifiers = new LinkedHashMap<>();
    for (Wrapper wrapper : wrappers) {
      progress.report("Fitting classifiers", classifiers.size(), wrappers.size());
      TrainingRows rows = episodes.getRows(wrapper, !staticScoresPhotos);
      Classifier trained = fitClassifier.apply(rows);
      classifiers.put(
          wrapper,
          ensembleFitter.map(it -> it.fit(trained, wrapper, rows.calibration())).orElse(trained));
    }
    return createModel(space, classifiers, staticScoresPhotos ? STATIC_WEIGHT : 0)
        .withProvenance(
            Map.of(
                "streams",
                clips.isEmpty() ? "staged" : photos.isEmpty() ? "real" : "real and staged",
                "start",
                ensembleFitter.map(EnsembleFitter::describe).orElse("from scratch"),
                "priors",
                episodes.describePriors(),
                "feature.space",
                plan.inherited().map(TrainingSet::describeOrigin).orElse("own"),
                "network",
                FeatureSet.parse("geometry").containsAll(recipe.sets())
                    ? "none"
                    : "the bundled model's"));
  }

  private Optional<EnsembleFitter> createEnsembleFitter(
      Episodes episodes, List<MeasuredClip> clips) {
    Rows staticRows = episodes.getRows(Wrapper.STATIC, /* scoresPhotos= */ true).training();
    boolean hasRestClips = clips.stream().anyMatch(clip -> clip.label().equals(getRestLabel()));
    return plan.start()
        .filter(start -> start.scoring().restLabel().equals(getRestLabel()))
        .flatMap(start -> EnsembleFitter.create(start, staticRows, hasRestClips));
  }

  /**
   * Assembles a model from {@code space} and {@code classifiers} that the estimator fitted itself.
   */
  public Model createModel(FeatureSpace space, Map<Wrapper, Classifier> classifiers) {
    return createModel(space, classifiers, 0);
  }

  private Model createModel(
      FeatureSpace space, Map<Wrapper, Classifier> classifiers, double staticWeight) {
    return new Model(
        plan.settings().finder(),
        space,
        classifiers,
        plan.defaultWrapper(),
        ScoringSettings.of(getRestLabel(), staticWeight),
        Map.of("method", plan.estimator().describe().name(), "seed", Long.toString(getSeed())));
  }

  private TrainingSet remeasure(FeatureRecipe recipe, Optional<FeatureSpace> space) {
    Map<Sample, Optional<FaceShape>> shapes = new HashMap<>();
    for (Example example : examples) {
      if (example instanceof Example.Photo photo) {
        shapes.put(photo.sample(), Optional.of(photo.shape()));
      }
    }
    var settings =
        new MeasureSettings(
            recipe, plan.settings().finder(), getRestLabel(), getSeed(), new LandmarkCache(shapes));
    return new TrainingSet(
        new TrainingPlan(
            plan.estimator(),
            recipe.sets(),
            settings,
            space,
            Optional.empty(),
            plan.defaultWrapper()),
        settings.measure(examples.stream().map(Example::sample).toList(), progress).examples(),
        () ->
            settings
                .measure(disputedExamples.get().stream().map(Example::sample).toList(), progress)
                .examples(),
        wrappers,
        progress);
  }

  private static String describeOrigin(FeatureSpace space) {
    return space.fingerprint() == ModelFile.bundled().features().fingerprint()
        ? "bundled"
        : "inherited";
  }

  private static List<TrainingImage> loadImages(Example example) {
    try {
      return example.loadTrainingImages();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + example.sample().name() + " again", e);
    }
  }
}
