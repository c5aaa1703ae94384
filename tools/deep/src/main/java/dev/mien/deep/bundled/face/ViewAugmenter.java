package dev.mien.deep.bundled.face;

import static dev.mien.deep.bundled.face.NetworkLayout.PIXEL_COUNT;
import static dev.mien.deep.bundled.face.NetworkLayout.VIEW_SIZE_PIXELS;

import dev.mien.impl.detection.FacePreprocessor;
import dev.mien.impl.math.PixelStatistics;
import dev.mien.impl.math.Vectors;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import dev.mien.training.internal.augment.CropTransform;
import dev.mien.training.internal.augment.PhotometricAugmenter;
import java.util.List;
import java.util.Random;

/**
 * Augments close-ups to resemble tracked camera frames: off center, with weaker expressions, poorly
 * lit and partly occluded. Each method writes a view, and returns its {@link Target}. Not
 * thread-safe.
 */
final class ViewAugmenter {
  private static final double NEUTRAL_MIX_FRACTION = 0.2;
  private static final double LOW_RESOLUTION_FRACTION = 0.06;

  private final FacePreprocessor preprocessor = new FacePreprocessor(NetworkLayout.INPUT);
  private final Warp warp = new Warp(VIEW_SIZE_PIXELS);
  private final float[] neutralView = new float[PIXEL_COUNT];
  private final float[] background = new float[PIXEL_COUNT];
  private final List<AnnotatedFace> neutralFaces;
  private final Random random;
  private final PhotometricAugmenter photometricAugmenter;
  private final Painter painter;
  private final OcclusionGenerator occlusionGenerator;
  private final HardNegativeGenerator negativeGenerator;

  ViewAugmenter(FaceData data, Random random) {
    this.random = random;
    neutralFaces = data.labeled().stream().filter(AnnotatedFace::isNeutral).toList();
    photometricAugmenter = new PhotometricAugmenter(VIEW_SIZE_PIXELS, random);
    painter = new Painter(data.unlabeled(), random);
    occlusionGenerator = new OcclusionGenerator(painter, data.masks(), data.hands(), random);
    negativeGenerator = new HardNegativeGenerator(painter, random);
  }

  /** Draws a labeled face, which is sometimes morphed toward a neutral face. */
  double[] drawLabeled(AnnotatedFace face, float[] view) {
    return draw(
        face,
        view,
        face.hasBlendshapes()
            && !neutralFaces.isEmpty()
            && random.nextDouble() < NEUTRAL_MIX_FRACTION);
  }

  /** Draws a face with its expression unchanged. */
  double[] drawFace(AnnotatedFace face, float[] view) {
    return draw(face, view, /* mixesWithNeutral= */ false);
  }

  /** Draws anything but an upright, centered human face. Some views are made from {@code face}. */
  double[] drawNonFace(AnnotatedFace face, float[] view) {
    double kind = random.nextDouble();
    if (kind < 0.2) {
      CropTransform jitter = sampleCropTransform(2);
      double angleRadians = Math.PI * random.nextDouble(0.45, 1.55);
      crop(
          face,
          new CropTransform(
              jitter.offsetX(), jitter.offsetY(), jitter.scale(), angleRadians, false),
          view);
    } else if (kind < 0.3) {
      double directionRadians = random.nextDouble(2 * Math.PI);
      double distance = random.nextDouble(0.6, 1);
      crop(
          face,
          new CropTransform(
              distance * Math.cos(directionRadians),
              distance * Math.sin(directionRadians),
              1,
              0,
              false),
          view);
    } else if (kind < 0.35) {
      painter.samplePatch(view);
    } else if (kind < 0.52) {
      double zoom = random.nextDouble(0.8, 1.8);
      crop(face, new CropTransform(0, 0, zoom, random.nextDouble(2 * Math.PI), false), view);
      negativeGenerator.scramble(view);
    } else if (kind < 0.76) {
      negativeGenerator.drawClutter(view);
    } else {
      negativeGenerator.drawAnimal(view);
    }
    degrade(view);
    return Target.ofNoFace();
  }

  private double[] draw(AnnotatedFace source, float[] view, boolean mixesWithNeutral) {
    AnnotatedFace face = source.mirrorRandomly(random);
    // The tracker's error is larger after a search, and at a low frame rate.
    CropTransform cropTransform = sampleCropTransform(random.nextDouble() < 0.75 ? 1 : 2.8);
    FaceShape shape = crop(face, cropTransform, view);
    double[] target =
        mixesWithNeutral
            ? mixWithNeutral(face, view, shape, cropTransform)
            : Target.of(face, shape);
    Target.applyOcclusion(target, occlusionGenerator.apply(view, shape));
    degrade(view);
    return target;
  }

  private CropTransform sampleCropTransform(double errorScale) {
    return new CropTransform(
        0.03 * errorScale * sampleClippedGaussian(),
        0.03 * errorScale * sampleClippedGaussian(),
        Math.exp(0.045 * errorScale * sampleClippedGaussian()),
        0.07 * errorScale * sampleClippedGaussian(),
        false);
  }

  private double sampleClippedGaussian() {
    return Math.max(-2.7, Math.min(2.7, random.nextGaussian()));
  }

  /**
   * Writes the crop of {@code face} to {@code view}, and returns the landmarks in view coordinates.
   */
  private FaceShape crop(AnnotatedFace face, CropTransform cropTransform, float[] view) {
    Region jitteredRegion = cropTransform.apply(face.shape().region());
    preprocessor.crop(face.image(), jitteredRegion, view);
    if (random.nextBoolean()) {
      fillOutside(face.image(), NetworkLayout.INPUT.getCropRegion(jitteredRegion), view);
    }
    return face.shape()
        .moved(NetworkLayout.INPUT.getCropRegion(jitteredRegion), NetworkLayout.VIEW_BOUNDS);
  }

  /** Replaces the repeated edge outside a close-up, which would leak the face's position. */
  private void fillOutside(Pixels image, Region cropRegion, float[] view) {
    if (random.nextInt(3) == 0) {
      System.arraycopy(
          painter.createTexture(random.nextDouble(255)), 0, background, 0, PIXEL_COUNT);
    } else {
      painter.samplePatch(background);
    }
    double cos = Math.cos(cropRegion.angle()) * cropRegion.size() / VIEW_SIZE_PIXELS;
    double sin = Math.sin(cropRegion.angle()) * cropRegion.size() / VIEW_SIZE_PIXELS;
    for (int row = 0; row < VIEW_SIZE_PIXELS; row++) {
      double offsetY = row + 0.5 - VIEW_SIZE_PIXELS / 2.0;
      for (int column = 0; column < VIEW_SIZE_PIXELS; column++) {
        double offsetX = column + 0.5 - VIEW_SIZE_PIXELS / 2.0;
        double x = cropRegion.x() + offsetX * cos - offsetY * sin;
        double y = cropRegion.y() + offsetX * sin + offsetY * cos;
        if (x < 0 || y < 0 || x > image.width() || y > image.height()) {
          view[row * VIEW_SIZE_PIXELS + column] = background[row * VIEW_SIZE_PIXELS + column];
        }
      }
    }
  }

  /**
   * Morphs {@code face} toward a neutral face, as in mixup, because web photos have few subtle
   * expressions. A weak expression keeps its class, so the expression targets are mixed by the
   * square of the image's fraction.
   */
  private double[] mixWithNeutral(
      AnnotatedFace face, float[] view, FaceShape shape, CropTransform cropTransform) {
    AnnotatedFace neutral = TransferSet.pickSimilarPose(neutralFaces, face, random);
    FaceShape neutralShape = crop(neutral, cropTransform, neutralView);
    float fraction = random.nextFloat(0.2f, 0.65f);
    FaceShape mixedShape =
        Shapes.fromCoordinates(
            Vectors.interpolate(
                Shapes.toCoordinates(shape), Shapes.toCoordinates(neutralShape), fraction),
            0,
            0);
    float[] warpedFace = warp.setMapping(shape, mixedShape).apply(view);
    float[] warpedNeutral = warp.setMapping(neutralShape, mixedShape).apply(neutralView);
    float mean = PixelStatistics.mean(warpedFace);
    float deviation = PixelStatistics.standardize(warpedFace);
    PixelStatistics.standardize(warpedNeutral);
    for (int i = 0; i < PIXEL_COUNT; i++) {
      view[i] = mean + deviation * (warpedFace[i] + fraction * (warpedNeutral[i] - warpedFace[i]));
    }
    double[] target = Target.of(face, shape);
    double[] neutralTarget = Target.of(neutral, neutralShape);
    double[] mixedTarget = Vectors.interpolate(target, neutralTarget, fraction * fraction);
    System.arraycopy(
        Vectors.interpolate(target, neutralTarget, fraction),
        0,
        mixedTarget,
        0,
        Target.VOTES_OFFSET);
    return mixedTarget;
  }

  private void degrade(float[] view) {
    if (random.nextDouble() < LOW_RESOLUTION_FRACTION) {
      reduceResolution(view);
    }
    for (int i = 0; i < PIXEL_COUNT; i++) {
      view[i] = view[i] < 0 ? 0 : view[i] > 255 ? 255 : view[i];
    }
    photometricAugmenter.apply(view);
  }

  /** Simulates a distant face: downsamples {@code view}, adds noise, and upsamples it. */
  private void reduceResolution(float[] view) {
    int size = random.nextInt(24, 48);
    float[] downsampled = resize(Shading.smooth(view, size < 32 ? 3 : 1), VIEW_SIZE_PIXELS, size);
    float noiseAmplitude = random.nextFloat(20);
    for (int i = 0; i < downsampled.length; i++) {
      downsampled[i] += noiseAmplitude * (random.nextFloat() + random.nextFloat() - 1);
    }
    System.arraycopy(resize(downsampled, size, VIEW_SIZE_PIXELS), 0, view, 0, PIXEL_COUNT);
  }

  private static float[] resize(float[] plane, int size, int newSize) {
    float step = (float) size / newSize;
    float[] resized = new float[newSize * newSize];
    for (int y = 0; y < newSize; y++) {
      for (int x = 0; x < newSize; x++) {
        resized[y * newSize + x] =
            Warp.interpolate(plane, size, (x + 0.5f) * step - 0.5f, (y + 0.5f) * step - 0.5f);
      }
    }
    return resized;
  }
}
