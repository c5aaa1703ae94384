package dev.mien.impl.pipeline;

import dev.mien.Action;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.ScoringSettings;
import dev.mien.impl.wrapper.History;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** Everything that scoring keeps about one tracked person. */
public final class PersonState {
  // Bounds the memory where frames repeat their time.
  private static final int MAX_PENDING_FRAMES = 120;

  private final Scorer scorer;
  private final ScoringSettings settings;
  private final History history;
  private final MotionNoiseEstimator noiseEstimator;
  private final EyeVisibility eyeVisibility;
  private final SignalEstimator signals;
  private BaselineEstimator baseline;
  private ActionEstimator actions;
  private ScoreSmoother smoother;
  private double previousSeconds = Double.NaN;
  private final Deque<PendingFrame> pendingFrames = new ArrayDeque<>();

  private record PendingFrame(
      double seconds, FaceMeasurement face, BaselineEstimator.Evidence evidence) {}

  /** Creates the state of a stranger. */
  public PersonState(Scorer scorer) {
    this.scorer = scorer;
    Model model = scorer.model();
    settings = model.scoring();
    history = new History(model.features().averageNeutral());
    noiseEstimator = new MotionNoiseEstimator(settings.referenceNoise());
    eyeVisibility = new EyeVisibility(settings.memorySeconds());
    signals = new SignalEstimator(model);
    baseline = BaselineEstimator.forStranger(settings, model.features().averageNeutral());
    actions = ActionEstimator.forModel(model);
    smoother = new ScoreSmoother(scorer.labels(), settings);
  }

  /**
   * Scores the next readable frame.
   *
   * @param isVerified false while the face may be someone else's, which keeps it out of the
   *     baseline
   */
  public SmoothedScores update(
      Predictors predictors, double seconds, FaceMeasurement face, boolean isVerified) {
    double elapsedSeconds = Double.isNaN(previousSeconds) ? 0 : seconds - previousSeconds;
    previousSeconds = seconds;
    if (isVerified) {
      learnPendingFrames(seconds);
    } else {
      pendingFrames.clear();
    }
    history.add(seconds, face.features());
    noiseEstimator.update(seconds, face.features());
    double eyesClosed = getActionStrengths(face)[Action.EYES_CLOSED.ordinal()];
    Scorer.FrameScores frame =
        scorer.scoreFrame(
            predictors,
            history,
            baseline,
            noiseEstimator.getGain(),
            eyeVisibility.computeVisibility(eyesClosed, face.gazePitchDegrees()));
    SmoothedScores smoothed =
        smoother.update(frame.probabilities(), elapsedSeconds, noiseEstimator.getGain());
    if (isVerified) {
      scorer
          .computeEvidence(frame, smoothed.probabilities())
          .ifPresent(evidence -> pendingFrames.add(new PendingFrame(seconds, face, evidence)));
    }
    return smoothed;
  }

  /** Returns the strength of each {@link Action}, measured from this person's levels at rest. */
  double[] getActionStrengths(FaceMeasurement face) {
    return actions.getStrengths(face.actionLevels());
  }

  SignalEstimator getSignals() {
    return signals;
  }

  /** Returns the baseline, once it is this person's own. */
  public Optional<Baseline> getBaseline() {
    return baseline
        .getPersonalBaseline()
        .map(features -> new Baseline(features, actions.getRestingLevels()));
  }

  /**
   * Replaces all that was learned by a saved baseline, unless that one was set last too.
   *
   * @param exact whether it was measured in this feature space, so that learning can stop
   */
  public void setBaseline(Baseline saved, boolean exact) {
    if (baseline.isFromSavedFace(saved.features(), exact)) {
      return;
    }
    baseline = BaselineEstimator.forSavedFace(settings, saved.features(), exact);
    actions = ActionEstimator.forModel(scorer.model());
    actions.fixRestingLevels(saved.actions());
    smoother = new ScoreSmoother(scorer.labels(), settings);
    pendingFrames.clear();
  }

  /** Adds the frames that have waited long enough, each for the time until the one after it. */
  private void learnPendingFrames(double seconds) {
    while (!pendingFrames.isEmpty()
        && (seconds - pendingFrames.getFirst().seconds() >= baseline.getDelaySeconds()
            || pendingFrames.size() > MAX_PENDING_FRAMES)) {
      PendingFrame frame = pendingFrames.removeFirst();
      double elapsedSeconds =
          (pendingFrames.isEmpty() ? seconds : pendingFrames.getFirst().seconds())
              - frame.seconds();
      double weightSeconds =
          baseline.update(frame.face().features(), elapsedSeconds, frame.evidence());
      actions.update(frame.face().actionLevels(), weightSeconds);
      eyeVisibility.update(frame.face().gazePitchDegrees(), weightSeconds);
    }
  }
}
