package dev.mien.impl.pipeline;

import dev.mien.Action;
import dev.mien.EmotionScores;
import dev.mien.impl.detection.Observation;
import dev.mien.impl.model.GazeConfig;
import dev.mien.impl.model.Model;

/** Adds actions, gaze, talking and gestures to one person's scores. A photo is a first frame. */
public final class SignalEstimator {
  private final GazeConfig gaze;

  private final GazeDetector gazeDetector = new GazeDetector();
  private final TalkingDetector talkingDetector = new TalkingDetector();
  private final GestureDetector gestureDetector = new GestureDetector();

  /** Creates an estimator with no history. */
  public SignalEstimator(Model model) {

    gaze = model.features().recipe().faceSpec().gaze();
  }

  /** Takes the next readable frame, the strength of each action, and the time in seconds. */
  public EmotionScores addTo(
      EmotionScores scores, Observation face, double[] strengths, double seconds) {
    boolean eyesOpen = strengths[Action.EYES_CLOSED.ordinal()] < gaze.maxEyesClosed();
    EmotionScores result =
        gestureDetector
            .update(seconds, face.shape().pose())
            .map(scores::withGesture)
            .orElse(scores);
    return result.withSignals(
        strengths,
        gazeDetector.update(seconds, eyesOpen && GazeDetector.isFacingCamera(face, gaze)),
        talkingDetector.update(seconds, TalkingDetector.measureLipGap(face.shape())));
  }
}
