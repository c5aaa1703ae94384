package dev.mien.impl.pipeline;

import dev.mien.Emotion;
import dev.mien.MienException;
import dev.mien.Wrapper;
import dev.mien.impl.math.Vectors;
import dev.mien.impl.model.Classifier;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.ScoringSettings;
import dev.mien.impl.wrapper.History;
import dev.mien.spi.FeatureWrapper;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns features into probabilities with a wrapper and its classifier. Not thread-safe. */
public final class Scorer {
  // Keeps a probability of 0 from making the log-odds infinite.
  private static final double MIN_PROBABILITY = 1e-12;
  // A saved face is from another session, with its own light and pose.
  private static final double SAVED_FACE_UNCERTAINTY = 0.5;

  private final Model model;
  private final ScoringSettings settings;
  private final FeatureWrapper wrapper;
  private final Wrapper wrapperName;
  private final double[] averageNeutral;
  private final boolean isDifferential;
  private final List<String> labels;
  private final int restIndex;
  private final int smileIndex;
  private double @Nullable [] restingLogOdds;

  /**
   * One frame's scores, before smoothing.
   *
   * @param probabilities one for each label
   * @param staticRestLogOdds the static classifier's log-odds of rest against all other labels
   */
  record FrameScores(double[] probabilities, double staticRestLogOdds) {}

  /** Checks that the model's classifiers fit its features and {@code wrapper}. */
  public Scorer(Model model, FeatureWrapper wrapper) {
    this.model = model;
    this.wrapper = wrapper;
    settings = model.scoring();
    labels = model.labels();
    wrapperName = Wrapper.named(wrapper.name());
    Classifier classifier = model.classifier(wrapperName);
    restIndex =
        classifier.labels().contains(settings.restLabel())
            ? labels.indexOf(settings.restLabel())
            : -1;
    smileIndex = labels.indexOf(Emotion.HAPPINESS.label());
    averageNeutral = model.features().averageNeutral();
    double[] wrapped = wrapPhoto(averageNeutral);
    double[] otherBaseline = Arrays.stream(averageNeutral).map(value -> value + 1).toArray();
    isDifferential =
        !Arrays.equals(wrapped, wrapper.wrap(History.ofPhoto(averageNeutral, otherBaseline)));
    if (wrapped.length != classifier.inputLength()
        || averageNeutral.length != model.classifier(Wrapper.STATIC).inputLength()) {
      throw new MienException(
          "The model's classifiers were made for other features than the wrapper "
              + wrapper.name()
              + " gives");
    }
  }

  /** Returns the probabilities for a face with no history. */
  public double[] scorePhoto(Predictors predictors, double[] features) {
    return settings.staticPhotos()
        ? predictors.get(Wrapper.STATIC).predictPhoto(features)
        : predictors.get(wrapperName).predict(wrapPhoto(features));
  }

  /**
   * Scores the newest frame of {@code history}, as a weighted mean of the wrapper's log-odds and
   * the static classifier's. The static one, which rarely labels a stranger's resting face as an
   * expression, loses its weight as the baseline becomes known.
   *
   * @param gain the factor on the evidence, from {@link MotionNoiseEstimator}
   * @param eyeVisibility from {@link EyeVisibility}
   */
  FrameScores scoreFrame(
      Predictors predictors,
      History history,
      BaselineEstimator baseline,
      double gain,
      double eyeVisibility) {
    // Given a saved face, the static classifier sees the change from it on the average face.
    double[] shift =
        isDifferential
            ? Vectors.subtract(baseline.getPrior(), averageNeutral)
            : new double[averageNeutral.length];
    double[] staticScores =
        predictors.get(Wrapper.STATIC).predict(Vectors.subtract(history.stepsAgo(0), shift));
    double[] wrapperScores = predict(predictors, history, baseline.getBaseline(), baseline);
    double uncertainty =
        baseline.getState() == BaselineEstimator.State.FIXED
            ? SAVED_FACE_UNCERTAINTY
            : 1 - baseline.getFamiliarity();
    double staticWeight = settings.staticWeight() * (isDifferential ? uncertainty : 1);
    double[] staticLogOdds = toLogOdds(staticScores);
    double[] wrapperLogOdds = toLogOdds(wrapperScores);
    if (restIndex < 0) {
      return new FrameScores(
          toProbabilities(
              Vectors.interpolate(wrapperLogOdds, staticLogOdds, staticWeight), wrapperScores),
          0);
    }

    double[] restingWrapperLogOdds = getRestingLogOdds(predictors);
    // Only a smile is amplified: a still face that starts to talk would show all other emotions.
    double[] logOdds =
        Vectors.interpolate(
            Vectors.interpolate(restingWrapperLogOdds, wrapperLogOdds, Math.min(1, gain)),
            staticLogOdds,
            staticWeight);
    discountSpeechLikeEmotions(logOdds, restingWrapperLogOdds, eyeVisibility);
    if (isDifferential && smileIndex >= 0 && smileIndex != restIndex) {
      double[] fromPrior =
          baseline.getState() == BaselineEstimator.State.FIXED
              ? wrapperLogOdds
              : toLogOdds(predict(predictors, history, baseline.getPrior(), baseline));
      logOdds[smileIndex] =
          combineSmileLogOdds(
              Vectors.interpolate(
                  fromPrior, staticLogOdds, Math.min(1, 2 * settings.staticWeight())),
              Vectors.interpolate(restingWrapperLogOdds, wrapperLogOdds, gain),
              baseline.getFamiliarity());
    }
    double staticRest = staticScores[restIndex];
    return new FrameScores(
        toProbabilities(logOdds, wrapperScores),
        computeBoundedLog(staticRest) - computeBoundedLog(1 - staticRest));
  }

  /**
   * Subtracts the margin from the five other emotions, and discounts them if the eyes are hidden.
   */
  private void discountSpeechLikeEmotions(
      double[] logOdds, double[] restingWrapperLogOdds, double eyeVisibility) {
    for (int i = 0; i < logOdds.length; i++) {
      if (i != restIndex && i != smileIndex && Emotion.LABELS.contains(labels.get(i))) {
        logOdds[i] -=
            (1 - eyeVisibility) * Math.max(0, logOdds[i] - restingWrapperLogOdds[i])
                + settings.expressionMargin();
      }
    }
  }

  /**
   * A smile shows on any face, so its {@code absolute} log-odds count even where the baseline holds
   * one. A faint smile shows only in those {@code relative} to the baseline.
   */
  private double combineSmileLogOdds(double[] absolute, double[] relative, double familiarity) {
    double excess = Math.max(0, relative[smileIndex] - absolute[smileIndex]);
    return absolute[smileIndex] + Math.min(1, 2 * familiarity) * excess;
  }

  /** Returns the labels that it gives probabilities for, in order. */
  public List<String> labels() {
    return labels;
  }

  /** Returns the model that its classifiers come from. */
  public Model model() {
    return model;
  }

  /** Returns a frame's raw and smoothed log-odds against rest; empty without that label. */
  Optional<BaselineEstimator.Evidence> computeEvidence(FrameScores frame, double[] smoothed) {
    if (restIndex < 0) {
      return Optional.empty();
    }
    return Optional.of(
        new BaselineEstimator.Evidence(
            summarizeLogOdds(frame.probabilities()),
            summarizeLogOdds(smoothed),
            frame.staticRestLogOdds()));
  }

  private BaselineEstimator.LogOdds summarizeLogOdds(double[] probabilities) {
    double[] logOdds = toLogOdds(probabilities);
    logOdds[restIndex] = Double.NEGATIVE_INFINITY;
    double smile = smileIndex < 0 ? Double.NEGATIVE_INFINITY : logOdds[smileIndex];
    if (smileIndex >= 0) {
      logOdds[smileIndex] = Double.NEGATIVE_INFINITY;
    }
    return new BaselineEstimator.LogOdds(Vectors.max(logOdds), smile);
  }

  private double[] predict(
      Predictors predictors, History history, double[] reference, BaselineEstimator baseline) {
    history.setBaseline(reference, baseline.getFamiliarity());
    return predictors.get(wrapperName).predict(wrapper.wrap(history));
  }

  /** Returns the wrapper's log-odds for a face that equals its baseline. */
  private double[] getRestingLogOdds(Predictors predictors) {
    if (restingLogOdds == null) {
      restingLogOdds = toLogOdds(predictors.get(wrapperName).predict(wrapPhoto(averageNeutral)));
    }
    return restingLogOdds;
  }

  private double[] wrapPhoto(double[] features) {
    return wrapper.wrap(History.ofPhoto(features, averageNeutral));
  }

  private double[] toLogOdds(double[] probabilities) {
    double reference = restIndex < 0 ? 0 : computeBoundedLog(probabilities[restIndex]);
    double[] logOdds = new double[probabilities.length];
    Arrays.setAll(logOdds, i -> computeBoundedLog(probabilities[i]) - reference);
    return logOdds;
  }

  /** Applies the softmax. A label whose score is 0, as the classifier lacks it, stays at 0. */
  private static double[] toProbabilities(double[] logOdds, double[] scores) {
    double[] probabilities = new double[logOdds.length];
    Arrays.setAll(probabilities, i -> scores[i] == 0 ? 0 : Math.exp(logOdds[i]));
    Vectors.normalize(probabilities);
    return probabilities;
  }

  private static double computeBoundedLog(double probability) {
    return Math.log(Math.max(MIN_PROBABILITY, probability));
  }
}
