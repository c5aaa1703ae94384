package dev.mien.impl;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.mien.EmotionRecognizer;
import dev.mien.EmotionScores;
import dev.mien.ImageFrame;
import dev.mien.MienException;
import dev.mien.ModelInfo;
import dev.mien.RestingFace;
import dev.mien.Wrapper;
import dev.mien.impl.detection.FaceLimits;
import dev.mien.impl.detection.Observation;
import dev.mien.impl.inference.Pool;
import dev.mien.impl.inference.SharedReference;
import dev.mien.impl.model.FeatureSpace;
import dev.mien.impl.model.Model;
import dev.mien.impl.pipeline.Baseline;
import dev.mien.impl.pipeline.FacePipeline;
import dev.mien.impl.pipeline.InferenceContext;
import dev.mien.impl.pipeline.PersonState;
import dev.mien.impl.tracking.Track;
import dev.mien.impl.tracking.Tracker;
import dev.mien.internal.Engine;
import dev.mien.spi.Pixels;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Connects the stages, and guards them against concurrent use and use after closing. It holds the
 * state of its tracks, and leases an {@link InferenceContext} for each call.
 */
final class Recognizer implements EmotionRecognizer {
  private static final Logger LOG = LoggerFactory.getLogger(Recognizer.class);

  private final Engine.Settings settings;
  private final SharedReference<Model> modelReference;
  private final Model model;
  private final FeatureSpace space;
  private final String finder;
  private final FacePipeline pipeline;
  private final SharedReference<Pool<InferenceContext>> contexts;
  private StreamClock clock;
  private Tracker<PersonState> tracker;
  private boolean closed;

  Recognizer(SharedReference<Model> modelReference, Engine.Settings settings) {
    this.settings = settings;
    this.modelReference = modelReference;
    model = modelReference.get();
    Wrapper wrapper = requireNonNullElse(settings.wrapper(), model.defaultWrapper());
    finder = Plugins.resolveFinderName(requireNonNullElse(settings.finder(), model.finder()));
    // Only the bundled model is known to generalize to another finder's landmarks.
    if (!finder.equals(model.finder())
        && !(settings.model() instanceof Engine.ModelSource.Bundled)) {
      throw new IllegalArgumentException(
          "The model was trained with the finder " + model.finder() + ", not " + finder);
    }
    space = model.features();
    pipeline = new FacePipeline(model, Plugins.findWrapper(wrapper));
    contexts = ModelCache.acquireContexts(model, finder);
    clock = new StreamClock(settings.nanoClock());
    tracker = createTracker();
    LOG.debug("Opened a recognizer with the {} finder and the {} wrapper", finder, wrapper);
  }

  @Override
  public synchronized EmotionScores push(ImageFrame frame) {
    List<EmotionScores> results = pushAll(frame);
    OptionalLong primaryId = tracker.getPrimaryId();
    for (EmotionScores scores : results) {
      if (primaryId.equals(OptionalLong.of(scores.face().orElseThrow().id()))) {
        return scores;
      }
    }
    return EmotionScores.noFace(clock.getLatestTime(), model.labels());
  }

  @Override
  public synchronized List<EmotionScores> pushAll(ImageFrame frame) {
    requireOpen();
    Duration time = clock.advance(requireNonNull(frame, "frame"));
    return contexts
        .get()
        .lease(context -> scoreFrame(context, frame, time, clock.getElapsedSeconds()));
  }

  private List<EmotionScores> scoreFrame(
      InferenceContext context, ImageFrame frame, Duration time, double seconds) {
    List<EmotionScores> results = new ArrayList<>();
    for (Track<PersonState> track : tracker.update(context.search(), frame.pixels(), seconds)) {
      results.add(pipeline.scoreFrame(context, frame.pixels(), track, time, seconds));
    }
    return List.copyOf(results);
  }

  @Override
  public synchronized List<EmotionScores> analyze(ImageFrame photo) {
    requireOpen();
    Duration time = requireNonNull(photo, "photo").time().orElse(Duration.ZERO);
    return contexts.get().lease(context -> scorePhoto(context, photo, time));
  }

  private List<EmotionScores> scorePhoto(
      InferenceContext context, ImageFrame photo, Duration time) {
    List<EmotionScores> results = new ArrayList<>();
    for (Observation face :
        context
            .search()
            .findInPhoto(photo.pixels(), FaceLimits.of(settings.faceFilter(), photo.pixels()))) {
      results.add(pipeline.scorePhoto(context, photo.pixels(), face, results.size() + 1L, time));
    }
    return List.copyOf(results);
  }

  @Override
  public synchronized OptionalLong mainFaceId() {
    requireOpen();
    return tracker.getPrimaryId();
  }

  @Override
  public synchronized boolean isPresent(long faceId) {
    return findPerson(faceId).isPresent();
  }

  @Override
  public synchronized RestingFace measureRestingFace(List<ImageFrame> neutralFrames) {
    requireOpen();
    List<Baseline> baselines = new ArrayList<>();
    for (ImageFrame frame : neutralFrames) {
      contexts
          .get()
          .lease(context -> measureLargestFace(context, frame.pixels()))
          .ifPresent(baselines::add);
    }
    if (baselines.isEmpty()) {
      throw new IllegalArgumentException(
          "None of the " + neutralFrames.size() + " frames has a readable face");
    }
    return toRestingFace(Baseline.mean(baselines));
  }

  private Optional<Baseline> measureLargestFace(InferenceContext context, Pixels image) {
    return context.search().findInPhoto(image, FaceLimits.of(settings.faceFilter(), image)).stream()
        .findFirst()
        .flatMap(face -> pipeline.measureBaseline(context, image, face));
  }

  @Override
  public synchronized Optional<RestingFace> restingFace(long faceId) {
    return findPerson(faceId).flatMap(PersonState::getBaseline).map(this::toRestingFace);
  }

  @Override
  public synchronized boolean setRestingFace(long faceId, RestingFace restingFace) {
    Optional<PersonState> person = findPerson(faceId);
    double[] features =
        space
            .migrate(restingFace.featureSpace(), restingFace.features())
            .orElseThrow(() ->
                new MienException(
                    "The resting face was made for other features: measure it again with this model"));
    // A migration from another feature space is only approximate.
    boolean exact = restingFace.featureSpace() == space.fingerprint();
    // Finders locate landmarks differently, and the offset would be scored as an expression.
    String savedFinder = restingFace.finder().orElse(finder);
    if (exact && !savedFinder.equals(finder)) {
      throw new MienException(
          "The resting face was measured with the finder "
              + savedFinder
              + ", not "
              + finder
              + ": measure it again");
    }
    person.ifPresent(it -> it.setBaseline(new Baseline(features, restingFace.actions()), exact));
    return person.isPresent();
  }

  @Override
  public synchronized ModelInfo model() {
    requireOpen();
    return model.info();
  }

  @Override
  public synchronized void reset() {
    requireOpen();
    resetStream();
  }

  @Override
  public synchronized void close() {
    if (!closed) {
      closed = true;
      resetStream();
      contexts.close();
      modelReference.close();
    }
  }

  private RestingFace toRestingFace(Baseline baseline) {
    return RestingFace.of(space.fingerprint(), finder, baseline.features())
        .withActions(baseline.actions());
  }

  private Optional<PersonState> findPerson(long faceId) {
    requireOpen();
    return tracker.findTrack(faceId).map(Track::getPersonState);
  }

  private void resetStream() {
    clock = new StreamClock(settings.nanoClock());
    tracker = createTracker();
  }

  private Tracker<PersonState> createTracker() {
    return new Tracker<>(settings.maxFaces(), settings.faceFilter(), pipeline::createPersonState);
  }

  private void requireOpen() {
    if (closed) {
      throw new IllegalStateException("The recognizer is closed");
    }
  }
}
