package dev.mien.impl.detection;

import static java.util.Objects.requireNonNull;

import dev.mien.Status;
import dev.mien.impl.image.Mirror;
import dev.mien.impl.inference.InferenceEngine;
import dev.mien.impl.inference.InferenceSession;
import dev.mien.impl.math.PixelStatistics;
import dev.mien.impl.model.Appearance;
import dev.mien.impl.model.AppearanceCropper;
import dev.mien.impl.model.FaceNetwork;
import dev.mien.impl.model.FaceNetworkSpec;
import dev.mien.impl.model.OutputLayout;
import dev.mien.impl.model.OutputLayout.Output;
import dev.mien.spi.FaceFinder;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns a region of an image into an {@link Observation}. By default that is one run of the face
 * network. Another finder supplies the landmarks itself, and a model may have an appearance network
 * of its own. Not thread-safe.
 */
public final class FaceAnalyzer implements AutoCloseable {
  private static final float[] EMPTY = {};

  private final @Nullable FaceFinder finder;
  private final @Nullable FaceNetwork network;
  private final FaceNetworkSpec spec;
  private final FacePreprocessor preprocessor;
  private final AppearanceCropper appearanceCropper = new AppearanceCropper();
  private final float[] crop;
  private @Nullable FaceDetector detector;
  private @Nullable InferenceSession faceSession;
  private @Nullable InferenceSession appearanceSession;

  private FaceAnalyzer(
      @Nullable FaceFinder finder, @Nullable FaceNetwork network, Appearance appearance) {
    this.finder = finder;
    this.network = network;
    spec = network == null ? FaceNetworkSpec.FORMAT_3 : network.spec();
    preprocessor = new FacePreprocessor(spec.input());
    InferenceEngine engine = InferenceEngine.getDefault();
    try {
      if (network != null) {
        faceSession = engine.openSession(network.toNetworkSpec(), spec.outputs().length());
      }
      if (appearance.length() > 0) {
        appearanceSession = engine.openSession(appearance.toNetworkSpec(), appearance.length());
      }
      detector = finder == null ? new FaceDetector() : null;
    } catch (RuntimeException e) {
      close();
      throw e;
    }
    crop = faceSession == null ? new float[spec.input().length()] : faceSession.getInput();
  }

  /** Opens an analyzer whose landmarks come from the face network. */
  public static FaceAnalyzer open(FaceNetwork network, Appearance appearance) {
    return new FaceAnalyzer(null, network, appearance);
  }

  /** Opens an analyzer whose landmarks come from {@code finder}, which it will close. */
  public static FaceAnalyzer open(
      FaceFinder finder, Optional<FaceNetwork> network, Appearance appearance) {
    return new FaceAnalyzer(finder, network.orElse(null), appearance);
  }

  /** Returns the candidates in a window, as {@link FaceFinder#search} does. */
  public List<Region> search(Pixels image, Region window, double minFacePixels) {
    return finder == null
        ? requireNonNull(detector).search(image, window, minFacePixels)
        : finder.search(image, window, minFacePixels);
  }

  /** Returns the {@link FaceFinder#reach} of {@link #search}. */
  public double getReach() {
    double reach = finder == null ? FaceDetector.SHORT_RANGE_REACH : finder.reach();
    return reach >= FaceFinder.LEAST_REACH ? reach : FaceFinder.LEAST_REACH;
  }

  /** Analyzes the face at or close to {@code region}; empty if no upright human face is there. */
  public Optional<Observation> analyzeRegion(Pixels image, Region region) {
    return analyzeProbableFace(image, region).filter(Observation::isConfident);
  }

  /** Does as {@link #analyzeRegion}, but keeps a face that is only more probable than not. */
  Optional<Observation> analyzeProbableFace(Pixels image, Region region) {
    Optional<Observation> face =
        finder == null
            ? Optional.of(analyzeWithRetry(image, region))
            : finder.fit(image, region).map(shape -> analyzeShape(image, shape));
    return face.filter(it -> it.isConfident() || isProbable(it));
  }

  /** Analyzes a face whose landmarks are known. */
  public Observation analyzeShape(Pixels image, FaceShape shape) {
    return analyze(image, shape.region(), shape);
  }

  /** Analyzes the mirror image of a face whose landmarks are known. */
  public Observation analyzeMirrored(Pixels image, FaceShape shape) {
    Mirror mirror = new Mirror(image);
    return analyzeShape(mirror, mirror.reflect(shape));
  }

  /** The presence threshold was fitted on centered faces, so a weak face is cropped again. */
  private Observation analyzeWithRetry(Pixels image, Region region) {
    Observation face = analyze(image, region, null);
    return !face.isConfident() && isProbable(face) ? analyze(image, face.region(), null) : face;
  }

  private boolean isProbable(Observation face) {
    return network != null && face.presenceMargin() + network.minPresenceLogit() > 0;
  }

  private Observation analyze(Pixels image, Region region, @Nullable FaceShape knownShape) {
    double brightness = preprocessor.crop(image, region, crop);
    double sharpness = preprocessor.computeSharpness(crop);
    if (network == null) {
      FaceShape shape = requireNonNull(knownShape);
      Status status =
          QualityCheck.getStatus(spec.quality(), image, shape, brightness, sharpness, false);
      return new Observation(
          shape,
          status,
          Double.POSITIVE_INFINITY,
          0,
          EMPTY,
          computeAppearance(image, shape, EMPTY),
          EMPTY);
    }
    preprocessor.normalize(crop);
    float[] tensor = requireNonNull(faceSession).runChecked();
    OutputLayout layout = spec.outputs();
    FaceShape shape = knownShape == null ? decodeShape(tensor, region) : knownShape;
    double coverMargin = layout.extract(Output.COVER, tensor)[0] - network.maxCoverLogit();
    return new Observation(
        shape,
        QualityCheck.getStatus(
            spec.quality(), image, shape, brightness, sharpness, coverMargin > 0),
        layout.extract(Output.PRESENCE, tensor)[0] - network.minPresenceLogit(),
        coverMargin,
        layout.extract(Output.ACTIONS, tensor),
        computeAppearance(image, shape, layout.extract(Output.APPEARANCE, tensor)),
        layout.extract(Output.TEXTURE, tensor));
  }

  /**
   * Returns the landmarks in image coordinates, given the output for the crop of {@code region}.
   */
  private FaceShape decodeShape(float[] tensor, Region region) {
    OutputLayout layout = spec.outputs();
    float[] xy = layout.extract(Output.LANDMARKS, tensor);
    for (int i = 0; i < xy.length; i++) {
      xy[i] = spec.input().sizePixels() / 2f + (float) layout.landmarkUnitPixels() * xy[i];
    }
    float[] pose = layout.extract(Output.POSE, tensor);
    float poseUnit = (float) layout.poseUnitDegrees();
    return new FaceShape(xy, poseUnit * pose[0], poseUnit * pose[1])
        .moved(spec.input().bounds(), spec.input().getCropRegion(region));
  }

  private float[] computeAppearance(Pixels image, FaceShape shape, float[] fallback) {
    if (appearanceSession == null) {
      return fallback;
    }
    appearanceCropper.crop(image, shape.region(), appearanceSession.getInput());
    PixelStatistics.standardize(appearanceSession.getInput());
    return appearanceSession.runChecked().clone();
  }

  @Override
  public void close() {
    if (detector != null) {
      detector.close();
    }
    if (faceSession != null) {
      faceSession.close();
    }
    if (appearanceSession != null) {
      appearanceSession.close();
    }
    if (finder != null) {
      finder.close();
    }
  }
}
