package dev.mien.training;

import static java.util.Objects.requireNonNull;

import dev.mien.Wrapper;
import dev.mien.impl.Plugins;
import dev.mien.impl.model.FeatureSet;
import dev.mien.training.data.DataSet;
import dev.mien.training.data.Label;
import dev.mien.training.internal.TrainingOptions;
import dev.mien.training.internal.TrainingRun;
import dev.mien.training.internal.fit.SmileEstimator;

/**
 * Trains a model on labelled faces, using all cores. Set the options, then train. Not thread-safe.
 *
 * <pre>{@code
 * TrainedModel model = new Trainer().train(DataSets.read(Path.of("photos")));
 * model.save(Path.of("ours.mien"));
 * model.report().save(Path.of("ours.html"));
 * }</pre>
 */
public final class Trainer {
  private final TrainingOptions.Builder options = TrainingOptions.builder();

  /** Sets the kind of classifier; the default is linear SVMs. */
  public Trainer method(Method method) {
    options.estimator(new SmileEstimator(requireNonNull(method, "method")));
    return this;
  }

  /** Sets any training method, including the {@link Networks}. Replaces {@link #method}. */
  public Trainer learner(Learner learner) {
    options.estimator(learner.getEstimator());
    return this;
  }

  /**
   * Sets the features from a comma-separated list such as {@code geometry} or {@code
   * areas,appearance}; the default is all that the method supports.
   */
  public Trainer features(String list) {
    options.features(FeatureSet.parse(list));
    return this;
  }

  /**
   * Trains only {@code wrapper}, which becomes the model's default, and the static wrapper. By
   * default, every wrapper that the method supports is trained.
   */
  public Trainer wrapper(Wrapper wrapper) {
    options.wrapper(Wrapper.named(Plugins.findWrapper(wrapper).name()));
    return this;
  }

  /** Sets the face finder by name. */
  public Trainer finder(String name) {
    options.finder(Plugins.resolveFinderName(name));
    return this;
  }

  /**
   * Sets the label of a face at rest, from which a stream estimates each person's resting face. The
   * default is {@code neutral}; a model without its rest label compares every face with the mean
   * face.
   */
  public Trainer restLabel(String label) {
    options.restLabel(Label.of(label).original());
    return this;
  }

  /**
   * Disables the warm start. By default, a {@link Method} starts from the bundled classifiers if
   * the labels are emotions and the features and finder are the defaults.
   */
  public Trainer fromScratch() {
    options.fromScratch(true);
    return this;
  }

  /** Sets the seed of all random number generators; the default is 1. */
  public Trainer seed(long seed) {
    options.seed(seed);
    return this;
  }

  /** Sets the progress listener. */
  public Trainer progress(Progress progress) {
    options.progress(requireNonNull(progress, "progress"));
    return this;
  }

  /**
   * Sets the evaluation protocol. The default is the data set's test split; without one,
   * cross-validation; and for a single person, the person-dependent protocol.
   */
  public Trainer protocol(Protocol protocol) {
    options.protocol(requireNonNull(protocol, "protocol"));
    return this;
  }

  /**
   * Trains on the training samples of {@code data}, and evaluates the model. With the default
   * features, network and finder, the model keeps the bundled feature space, so saved resting faces
   * are compatible with it.
   *
   * @throws IllegalArgumentException if faces of fewer than two labels are found, {@code data} does
   *     not support the protocol that was set, or the method does not support the labels, the
   *     features or the wrapper
   */
  public TrainedModel train(DataSet data) {
    return new TrainedModel(new TrainingRun(options.build(), data).run());
  }

  /**
   * Cross-validates the method under {@code protocol}, without fitting a final model.
   *
   * @throws IllegalArgumentException as {@link #train} does, or if {@code protocol} has no folds
   */
  public Evaluation crossValidate(DataSet data, Protocol protocol) {
    return new TrainingRun(options.build(), data).crossValidate(protocol);
  }
}
