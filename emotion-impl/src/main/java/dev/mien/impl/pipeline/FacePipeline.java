package dev.mien.impl.pipeline;

import dev.mien.EmotionScores;
import dev.mien.Face;
import dev.mien.Status;
import dev.mien.impl.detection.Blendshapes;
import dev.mien.impl.detection.FaceBoxes;
import dev.mien.impl.detection.Observation;
import dev.mien.impl.math.Vectors;
import dev.mien.impl.model.FeatureSpace;
import dev.mien.impl.model.Model;
import dev.mien.impl.tracking.Track;
import dev.mien.spi.FeatureWrapper;
import dev.mien.spi.Pixels;
import java.time.Duration;
import java.util.Optional;

/** The stages from an {@link Observation} to scores, for one model and wrapper. Not thread-safe. */
public final class FacePipeline {
  private final FeatureSpace space;
  private final FeatureExtractor extractor;
  private final Scorer scorer;

  /** Checks that the model's classifiers fit its features and {@code wrapper}. */
  public FacePipeline(Model model, FeatureWrapper wrapper) {
    space = model.features();
    extractor = new FeatureExtractor(space.recipe());
    scorer = new Scorer(model, wrapper);
  }

  /** Returns the state of a person who has just appeared. */
  public PersonState createPersonState() {
    return new PersonState(scorer);
  }

  /** Scores a face in a photo, as the mean of it and its mirror image. */
  public EmotionScores scorePhoto(
      InferenceContext context, Pixels photo, Observation observation, long id, Duration time) {
    Face face = FaceBoxes.toFace(id, observation.shape(), photo);
    if (observation.status() != Status.OK) {
      return EmotionScores.unread(time, face, observation.status(), scorer.labels());
    }
    Observation mirrored = context.analyzer().analyzeMirrored(photo, observation.shape());
    double[] probabilities =
        Vectors.interpolate(
            scorer.scorePhoto(context.predictors(), computeFeatures(observation)),
            scorer.scorePhoto(context.predictors(), computeFeatures(mirrored)),
            0.5);
    var scores = EmotionScores.of(time, face, scorer.labels(), probabilities);
    double[] strengths =
        ActionEstimator.forModel(scorer.model())
            .getStrengths(Blendshapes.computeLevels(observation.actions()));
    return new SignalEstimator(scorer.model()).addTo(scores, observation, strengths, 0);
  }

  /** Scores a tracked face in a stream, and updates the state of that person. */
  public EmotionScores scoreFrame(
      InferenceContext context,
      Pixels frame,
      Track<PersonState> track,
      Duration time,
      double seconds) {
    Observation observation = track.getFace();
    Face face = FaceBoxes.toFace(track.getId(), observation.shape(), frame);
    // A track outlasts frames that are too indistinct to pass for a face on their own.
    Status status =
        observation.status() == Status.OK && !observation.isConfident()
            ? Status.BLURRED
            : observation.status();
    if (status != Status.OK) {
      return EmotionScores.unread(time, face, status, scorer.labels());
    }
    PersonState person = track.getPersonState();
    FaceMeasurement measurement = measure(observation);
    SmoothedScores smoothed =
        person.update(context.predictors(), seconds, measurement, track.isVerified());
    var scores = EmotionScores.of(time, face, scorer.labels(), smoothed.probabilities());
    return person
        .getSignals()
        .addTo(
            scores.withTop(smoothed.top()),
            observation,
            person.getActionStrengths(measurement),
            seconds);
  }

  /** Measures a face that is known to be neutral; empty if it cannot be read. */
  public Optional<Baseline> measureBaseline(
      InferenceContext context, Pixels image, Observation observation) {
    // A stream crops the face by its own landmarks, and a search by a detector's rough box.
    return context
        .analyzer()
        .analyzeRegion(image, observation.region())
        .filter(face -> face.status() == Status.OK)
        .map(
            face -> new Baseline(computeFeatures(face), Blendshapes.computeLevels(face.actions())));
  }

  private FaceMeasurement measure(Observation face) {
    double eyePitch = Blendshapes.computeEyePitch(face.actions(), space.recipe().faceSpec().gaze());
    return new FaceMeasurement(
        computeFeatures(face),
        Blendshapes.computeLevels(face.actions()),
        face.shape().pose().pitch() + eyePitch);
  }

  private double[] computeFeatures(Observation observation) {
    return space.projection().apply(extractor.measure(observation));
  }
}
