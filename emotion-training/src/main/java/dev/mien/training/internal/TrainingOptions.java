package dev.mien.training.internal;

import static java.util.Objects.requireNonNullElse;

import dev.mien.Emotion;
import dev.mien.Wrapper;
import dev.mien.impl.model.Appearance;
import dev.mien.impl.model.FaceNetwork;
import dev.mien.impl.model.FeatureRecipe;
import dev.mien.impl.model.FeatureSet;
import dev.mien.impl.model.FeatureSpace;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.impl.wrapper.Wrappers;
import dev.mien.training.Method;
import dev.mien.training.Progress;
import dev.mien.training.Protocol;
import dev.mien.training.internal.fit.Estimator;
import dev.mien.training.internal.fit.SmileEstimator;
import dev.mien.training.internal.fit.TrainingPlan;
import dev.mien.training.internal.measure.LandmarkCache;
import dev.mien.training.internal.measure.MeasureSettings;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The options of a training run: those of {@link dev.mien.training.Trainer}, and those that only
 * Mien's tools set.
 *
 * @param estimator fits the model
 * @param features the feature sets; null for all that the estimator supports
 * @param wrapper the only wrapper to train besides the static one; null for all that the estimator
 *     supports
 * @param finder the name of the face finder
 * @param restLabel the label of a face at rest, which the data must contain; null for {@code
 *     neutral}, which it need not contain
 * @param protocol the evaluation protocol; null to select it from the data
 * @param fromScratch whether to disable the warm start from the bundled classifiers
 * @param seed the seed of all random number generators
 * @param progress the progress listener
 * @param evaluatesBundledModel whether to score the bundled model on the same test samples, if it
 *     supports their labels
 * @param faceNetwork the face network of the new model; null for the bundled one
 * @param landmarkCache landmarks that {@code finder} has already detected
 */
public record TrainingOptions(
    Estimator estimator,
    @Nullable Set<FeatureSet> features,
    @Nullable Wrapper wrapper,
    String finder,
    @Nullable String restLabel,
    @Nullable Protocol protocol,
    boolean fromScratch,
    long seed,
    Progress progress,
    boolean evaluatesBundledModel,
    @Nullable FaceNetwork faceNetwork,
    LandmarkCache landmarkCache) {
  /** Copies {@code features}, keeping its iteration order. */
  public TrainingOptions {
    features = features == null ? null : Collections.unmodifiableSet(new LinkedHashSet<>(features));
  }

  /** Returns a builder with the default options. */
  public static Builder builder() {
    return new Builder();
  }

  /** Resolves the defaults, and checks that the options are compatible. */
  public TrainingPlan createPlan() {
    Set<FeatureSet> sets = resolveFeatures();
    boolean bundledAppearance =
        sets.contains(FeatureSet.APPEARANCE) && !estimator.describe().trainsAppearanceNetwork();
    FeatureSpace bundled = ModelFile.bundled().features();
    Optional<FaceNetwork> network =
        finder.equals(FaceNetwork.FINDER)
                || sets.contains(FeatureSet.ACTIONS)
                || sets.contains(FeatureSet.TEXTURE)
                || bundledAppearance
            ? Optional.ofNullable(faceNetwork).or(bundled.recipe()::face)
            : Optional.empty();
    var recipe =
        new FeatureRecipe(
            estimator.describe().trainsAppearanceNetwork() ? FeatureSet.parse("geometry") : sets,
            network,
            Appearance.NONE);
    boolean reusesFeatureSpace =
        faceNetwork == null
            && finder.equals(FaceNetwork.FINDER)
            && recipe.sets().equals(bundled.recipe().sets());
    Optional<FeatureSpace> inherited = reusesFeatureSpace ? Optional.of(bundled) : Optional.empty();
    return new TrainingPlan(
        estimator,
        sets,
        new MeasureSettings(
            recipe,
            finder,
            requireNonNullElse(restLabel, Emotion.NEUTRAL.label()),
            seed,
            landmarkCache),
        inherited,
        reusesFeatureSpace && !fromScratch && estimator instanceof SmileEstimator
            ? Optional.of(ModelFile.bundled())
            : Optional.empty(),
        resolveDefaultWrapper());
  }

  private Set<FeatureSet> resolveFeatures() {
    Set<FeatureSet> supported = estimator.describe().features();
    Set<FeatureSet> defaults =
        estimator.describe().trainsAppearanceNetwork()
            ? FeatureSet.parse("geometry,appearance")
            : EnumSet.allOf(FeatureSet.class);
    Set<FeatureSet> sets = requireNonNullElse(features, supported.isEmpty() ? defaults : supported);
    if (!supported.isEmpty() && !sets.equals(supported)) {
      throw new IllegalArgumentException(
          estimator
              + " supports only the features "
              + FeatureSet.format(supported)
              + ", but got "
              + FeatureSet.format(sets));
    }
    if (estimator.describe().trainsAppearanceNetwork() && !sets.contains(FeatureSet.APPEARANCE)) {
      throw new IllegalArgumentException(
          estimator.describe().name()
              + " needs appearance among the features, but got "
              + FeatureSet.format(sets));
    }
    return sets;
  }

  private Wrapper resolveDefaultWrapper() {
    List<Wrapper> supported = estimator.describe().wrappers();
    if (supported.isEmpty()) {
      return requireNonNullElse(wrapper, Wrapper.STATIC_DIFFERENTIAL);
    }
    if (wrapper != null && !supported.contains(wrapper)) {
      throw new IllegalArgumentException(
          estimator.describe().name()
              + " supports only the wrappers "
              + supported
              + ", but got "
              + wrapper);
    }
    return requireNonNullElse(wrapper, supported.get(0));
  }

  List<Wrapper> listWrappersToTrain() {
    List<Wrapper> supported =
        estimator.describe().wrappers().isEmpty()
            ? Wrappers.NAMES
            : estimator.describe().wrappers();
    return Stream.concat(
            Stream.of(Wrapper.STATIC), wrapper == null ? supported.stream() : Stream.of(wrapper))
        .distinct()
        .toList();
  }

  /** A builder with one setter for each record component. Not thread-safe. */
  public static final class Builder {
    private Estimator estimator = new SmileEstimator(Method.LINEAR_SVM);
    private @Nullable Set<FeatureSet> features;
    private @Nullable Wrapper wrapper;
    private String finder = FaceNetwork.FINDER;
    private @Nullable String restLabel;
    private @Nullable Protocol protocol;
    private boolean fromScratch;
    private long seed = 1;
    private Progress progress = Progress.NONE;
    private boolean evaluatesBundledModel = true;
    private @Nullable FaceNetwork faceNetwork;
    private LandmarkCache landmarkCache = LandmarkCache.EMPTY;

    private Builder() {}

    public Builder estimator(Estimator estimator) {
      this.estimator = estimator;
      return this;
    }

    public Builder features(Set<FeatureSet> features) {
      this.features = features;
      return this;
    }

    public Builder wrapper(Wrapper wrapper) {
      this.wrapper = wrapper;
      return this;
    }

    public Builder finder(String finder) {
      this.finder = finder;
      return this;
    }

    public Builder restLabel(String restLabel) {
      this.restLabel = restLabel;
      return this;
    }

    public Builder protocol(Protocol protocol) {
      this.protocol = protocol;
      return this;
    }

    public Builder fromScratch(boolean fromScratch) {
      this.fromScratch = fromScratch;
      return this;
    }

    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    public Builder progress(Progress progress) {
      this.progress = progress;
      return this;
    }

    public Builder evaluatesBundledModel(boolean evaluatesBundledModel) {
      this.evaluatesBundledModel = evaluatesBundledModel;
      return this;
    }

    public Builder faceNetwork(FaceNetwork faceNetwork) {
      this.faceNetwork = faceNetwork;
      return this;
    }

    public Builder landmarkCache(LandmarkCache landmarkCache) {
      this.landmarkCache = landmarkCache;
      return this;
    }

    public TrainingOptions build() {
      return new TrainingOptions(
          estimator,
          features,
          wrapper,
          finder,
          restLabel,
          protocol,
          fromScratch,
          seed,
          progress,
          evaluatesBundledModel,
          faceNetwork,
          landmarkCache);
    }
  }
}
