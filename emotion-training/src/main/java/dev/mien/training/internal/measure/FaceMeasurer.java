package dev.mien.training.internal.measure;

import dev.mien.impl.measurement.FaceFeatures;
import dev.mien.impl.measurement.FeatureSession;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import dev.mien.spi.Sampler;
import dev.mien.training.data.Sample;
import dev.mien.training.internal.augment.Augmenter;
import dev.mien.training.internal.augment.GrayImages;
import dev.mien.training.internal.augment.PhotometricAugmenter;
import java.util.Random;

/**
 * Extracts features from training faces with the stages that {@code push} uses. Not thread-safe.
 */
public final class FaceMeasurer {
  // The augmented patch has a margin around the face, at about the networks' input resolution.
  private static final int PATCH_SIDE_PIXELS = 80;
  private static final double PATCH_SCALE = 1.6;

  private final Sampler sampler = new Sampler(PATCH_SIDE_PIXELS, 4);
  private final float[] intensities = new float[PATCH_SIDE_PIXELS * PATCH_SIDE_PIXELS];
  private final Random random = new Random(0);
  private final Augmenter augmenter = new Augmenter(random);
  private final PhotometricAugmenter photometric =
      new PhotometricAugmenter(PATCH_SIDE_PIXELS, random);
  private final FeatureSession session;
  private final long seed;

  /** Creates a measurer that uses {@code session}, which the caller closes. */
  public FaceMeasurer(FeatureSession session, long seed) {
    this.session = session;
    this.seed = seed;
  }

  /**
   * Measures a face and an augmented copy. The result depends on the seed and {@code sample}, and
   * not on the order of calls.
   */
  public MeasuredFace measure(Sample sample, Pixels image, FaceFeatures face) {
    random.setSeed(
        new Random(seed * 31 + sample.name().hashCode()).nextLong() * 0x9e3779b97f4a7c15L);
    return new MeasuredFace(
        sample,
        face.measures(),
        measureAugmented(image, face.shape()),
        measurePosture(face.shape()));
  }

  /** Measures a face without augmentation. */
  public double[] measure(Pixels image, FaceShape shape) {
    return session.measure(image, shape).measures();
  }

  private static double[] measurePosture(FaceShape face) {
    return new double[] {
      measureNormalizedDistance(face, 37, 41) + measureNormalizedDistance(face, 44, 46),
      Math.toRadians(face.pose().yaw()),
      Math.toRadians(face.pose().pitch())
    };
  }

  private static double measureNormalizedDistance(FaceShape face, int upper, int lower) {
    return Math.hypot(face.x(upper) - face.x(lower), face.y(upper) - face.y(lower))
        / face.region().size();
  }

  private double[] measureAugmented(Pixels image, FaceShape shape) {
    sampler.grey(
        image,
        augmenter.sampleCropTransform().apply(shape.region()).scaled(PATCH_SCALE),
        intensities);
    photometric.apply(intensities);
    Pixels patch = GrayImages.toPixels(intensities, PATCH_SIDE_PIXELS);
    // The landmarks ignore the random transform, which simulates tracking error.
    return session.measureMirrored(
        patch, shape.moved(shape.region().scaled(PATCH_SCALE), Region.around(patch)));
  }
}
