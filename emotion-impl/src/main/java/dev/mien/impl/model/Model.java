package dev.mien.impl.model;

import static dev.mien.impl.model.Checks.require;

import dev.mien.Emotion;
import dev.mien.ModelInfo;
import dev.mien.Wrapper;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Everything that training produces. Immutable.
 *
 * @param finder the name of the finder whose landmarks it was trained on
 * @param features how a face becomes a vector
 * @param classifiers one for each wrapper that it supports; the static one is always there, as it
 *     detects the frames that show a face at rest
 * @param defaultWrapper the wrapper to use unless another is asked for
 * @param scoring how the classifiers are used
 * @param provenance its data, settings and scores
 */
public record Model(
    String finder,
    FeatureSpace features,
    Map<Wrapper, Classifier> classifiers,
    Wrapper defaultWrapper,
    ScoringSettings scoring,
    Map<String, String> provenance) {
  /** Copies the maps, and checks that the required classifiers are present. */
  public Model {
    classifiers = Collections.unmodifiableMap(new LinkedHashMap<>(classifiers));
    provenance = Collections.unmodifiableMap(new TreeMap<>(provenance));
    require(classifiers.containsKey(Wrapper.STATIC), "the static classifier is missing");
    require(
        classifiers.containsKey(defaultWrapper),
        "the classifier of the default wrapper " + defaultWrapper + " is missing");
    require(
        features.recipe().face().isPresent() || !finder.equals(FaceNetwork.FINDER),
        "its finder's network is missing");
  }

  /**
   * Returns the classifier for a wrapper.
   *
   * @throws IllegalArgumentException if the model was not trained for it
   */
  public Classifier classifier(Wrapper wrapper) {
    Classifier classifier = classifiers.get(wrapper);
    if (classifier == null) {
      throw new IllegalArgumentException(
          "The model has no classifier for the wrapper "
              + wrapper
              + ", only for "
              + classifiers.keySet());
    }
    return classifier;
  }

  /**
   * Returns the labels that it scores, sorted: all seven emotions, unless it has labels of its own.
   */
  public List<String> labels() {
    Set<String> trained = new TreeSet<>();
    classifiers.values().forEach(classifier -> trained.addAll(classifier.labels()));
    return Emotion.LABELS.containsAll(trained) ? Emotion.LABELS : List.copyOf(trained);
  }

  /** Returns its public description. */
  public ModelInfo info() {
    return new ModelInfo(
        labels(), List.copyOf(classifiers.keySet()), defaultWrapper, finder, provenance);
  }

  /** Returns this model with migrations from other feature spaces, by their fingerprints. */
  public Model withMigrations(Map<Long, Projection> migrations) {
    var space =
        new FeatureSpace(
            features.recipe(), features.projection(), features.averageNeutral(), migrations);
    return new Model(finder, space, classifiers, defaultWrapper, scoring, provenance);
  }

  /** Returns this model with {@code entries} added to its provenance. */
  public Model withProvenance(Map<String, String> entries) {
    Map<String, String> merged = new TreeMap<>(provenance);
    merged.putAll(entries);
    return new Model(finder, features, classifiers, defaultWrapper, scoring, merged);
  }
}
