package dev.mien.impl.pipeline;

import dev.mien.impl.math.Vectors;
import dev.mien.impl.model.ScoringSettings;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * Estimates a person's baseline, the features of their face at rest: a moving average of their
 * frames, shrunk toward a prior.
 *
 * <p>A single frame is not left out for its label, which would let each misread frame push the
 * baseline further from it. A soft gate keeps out only frames far beyond the label's threshold, and
 * expressions that last. It opens after a timeout, so that a wrong baseline cannot persist.
 */
final class BaselineEstimator {
  /** What the estimator does with frames. */
  enum State {
    /** Averages them, but the prior still outweighs them. */
    WARMING_UP,
    /** Averages them. */
    TRACKING,
    /** Gives them little weight, as they show a clear expression. */
    HOLDING,
    /** Averages them in spite of that expression, which has outlasted the timeout. */
    ADAPTING,
    /** Ignores them, as the application supplied the baseline. */
    FIXED
  }

  /**
   * The parameters. {@code mien benchmark vlogs} and {@code clips} set them.
   *
   * @param frameGate on one frame's evidence for an expression
   * @param smoothedGate on that of the smoothed scores; raising either threshold lowers false
   *     alarms, and absorbs faint expressions sooner
   * @param holdTimeoutSeconds how long an expression other than a smile is kept out of a baseline
   * @param initialHoldTimeoutSeconds the same until a baseline is known, as a resting face may
   *     resemble one
   * @param gateBypassLogOdds how much more neutral than the baseline a frame must be to bypass the
   *     gate
   * @param delaySeconds how old a frame must be to enter a known baseline, so that a faint
   *     expression is not absorbed while it builds up
   */
  record Config(
      Gate frameGate,
      Gate smoothedGate,
      double holdTimeoutSeconds,
      double initialHoldTimeoutSeconds,
      double gateBypassLogOdds,
      double delaySeconds) {
    static final Config DEFAULT = new Config(new Gate(1.5, 0.5), new Gate(0.2, 0.2), 30, 8, 2.5, 1);
  }

  /** A logistic weight, which is one half at {@code thresholdLogOdds} and falls above it. */
  record Gate(double thresholdLogOdds, double widthLogOdds) {
    double getWeight(double logOdds) {
      return 1 / (1 + Math.exp((logOdds - thresholdLogOdds) / widthLogOdds));
    }
  }

  /** The log-odds against rest of the likeliest label other than happiness, and of happiness. */
  record LogOdds(double expression, double smile) {}

  /**
   * The classifiers' log-odds for a frame.
   *
   * @param frame from that frame alone
   * @param smoothed from the smoothed scores
   * @param staticRestLogOdds the static classifier's of rest, which no baseline can influence
   */
  record Evidence(LogOdds frame, LogOdds smoothed, double staticRestLogOdds) {}

  private final Config config = Config.DEFAULT;
  private final double priorSeconds;
  private final double memorySeconds;
  private final double[] prior;
  private final boolean isPriorPersonal;
  private final MovingAverage features;
  private final MovingAverage restLogOdds;
  private State state;
  private double heldSeconds;

  private BaselineEstimator(
      ScoringSettings settings, double[] prior, boolean isPriorPersonal, State state) {
    this.priorSeconds = settings.priorSeconds();
    this.memorySeconds = settings.memorySeconds();
    this.prior = prior;
    this.isPriorPersonal = isPriorPersonal;
    this.state = state;
    features = new MovingAverage(settings.memorySeconds(), prior);
    restLogOdds = new MovingAverage(settings.memorySeconds(), 0);
  }

  /** Returns an estimator for a stranger, whose prior is the average neutral face. */
  static BaselineEstimator forStranger(ScoringSettings settings, double[] averageNeutral) {
    return new BaselineEstimator(settings, averageNeutral, false, State.WARMING_UP);
  }

  /**
   * Returns an estimator whose prior is a saved resting face.
   *
   * @param exact whether it was measured in this feature space, which fixes the baseline
   */
  static BaselineEstimator forSavedFace(ScoringSettings settings, double[] saved, boolean exact) {
    return new BaselineEstimator(settings, saved, true, exact ? State.FIXED : State.WARMING_UP);
  }

  /**
   * Adds a frame that lasted {@code elapsedSeconds}.
   *
   * @return its weight in seconds, for other averages of the face at rest
   */
  double update(double[] frameFeatures, double elapsedSeconds, Evidence evidence) {
    boolean bypassesGate =
        isLearned()
            && evidence.staticRestLogOdds() > restLogOdds.getMean()[0] + config.gateBypassLogOdds();
    double smileGate = bypassesGate ? 1 : computeGate(evidence, LogOdds::smile);
    double expressionGate = bypassesGate ? 1 : computeGate(evidence, LogOdds::expression);
    double frameSeconds = Math.min(elapsedSeconds, MovingAverage.MAX_FRAME_SECONDS);
    if (state == State.FIXED) {
      return frameSeconds * smileGate * expressionGate;
    }
    // People do hold a smile for minutes, so it never times out.
    boolean isHeld = expressionGate < 0.5 && smileGate >= 0.5;
    heldSeconds =
        isHeld ? heldSeconds + elapsedSeconds : Math.max(0, heldSeconds - 2 * elapsedSeconds);
    double timeoutSeconds =
        isLearned() ? config.holdTimeoutSeconds() : config.initialHoldTimeoutSeconds();
    boolean isAdapting = isHeld && (state == State.ADAPTING || heldSeconds > timeoutSeconds);
    double weightSeconds = frameSeconds * smileGate * (isAdapting ? 1 : expressionGate);
    features.add(weightSeconds, frameFeatures);
    restLogOdds.add(weightSeconds, evidence.staticRestLogOdds());
    if (isAdapting) {
      state = State.ADAPTING;
    } else if (Math.min(smileGate, expressionGate) < 0.5) {
      state = State.HOLDING;
    } else {
      state = isLearned() ? State.TRACKING : State.WARMING_UP;
    }
    return weightSeconds;
  }

  /** Returns how long the caller should delay a frame; 0 until the baseline is learned. */
  double getDelaySeconds() {
    return isLearned() ? config.delaySeconds() : 0;
  }

  State getState() {
    return state;
  }

  /** Returns the weight of the person's own face in the baseline, from 0 to 1. */
  double getFamiliarity() {
    double seconds = features.getTotalSeconds();
    // The prior is forgotten at the same rate as old frames.
    double priorWeight = priorSeconds * Math.max(0, 1 - seconds / memorySeconds);
    return state == State.FIXED ? 1 : seconds / (seconds + priorWeight);
  }

  /** Returns the average neutral face, or the saved one. */
  double[] getPrior() {
    return prior;
  }

  double[] getBaseline() {
    return Vectors.interpolate(prior, features.getMean(), getFamiliarity());
  }

  /** Returns the person's own resting face: the learned one, or else a saved one. */
  Optional<double[]> getPersonalBaseline() {
    return isLearned()
        ? Optional.of(features.getMean())
        : Optional.of(prior).filter(_ -> isPriorPersonal);
  }

  /** Returns whether {@link #forSavedFace} made this estimator from the same arguments. */
  boolean isFromSavedFace(double[] saved, boolean exact) {
    return isPriorPersonal && exact == (state == State.FIXED) && Arrays.equals(prior, saved);
  }

  private boolean isLearned() {
    return getFamiliarity() >= 0.5;
  }

  private double computeGate(Evidence evidence, ToDoubleFunction<LogOdds> kind) {
    return config.frameGate().getWeight(kind.applyAsDouble(evidence.frame()))
        * config.smoothedGate().getWeight(kind.applyAsDouble(evidence.smoothed()));
  }
}
