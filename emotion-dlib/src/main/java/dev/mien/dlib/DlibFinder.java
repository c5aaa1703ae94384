package dev.mien.dlib;

import dev.mien.MienException;
import dev.mien.dlib.Dlib.HogDetector;
import dev.mien.dlib.Dlib.ShapePredictor;
import dev.mien.spi.FaceFinder;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Detects faces with dlib's HOG detector, and locates landmarks with its shape predictor. */
public final class DlibFinder implements FaceFinder {
  /** The name of this finder in a builder, a model file and on the command line. */
  public static final String NAME = "dlib";

  // In pixels of a patch: the detector misses faces much smaller than this.
  private static final double MIN_DETECTED_FACE_PIXELS = 72;
  private static final int FAST_SEARCH_SIDE_PIXELS = 576;
  private static final int MAX_SEARCH_SIDE_PIXELS = 4096;
  private static final int SEARCH_CLAHE_GRID_SIZE = 8;

  private static final double CROP_SCALE = 1.65;
  private static final int CROP_SIDE_PIXELS = 144;
  private static final int CROP_CLAHE_GRID_SIZE = 3;
  // The predictor returns integer coordinates, so its patch is upscaled for precision.
  private static final int PREDICTOR_UPSCALE = 2;
  private static final double MAX_CENTER_DISTANCE = 0.4;

  // Detection uses dlib's default threshold; far below it, clothes and walls give false positives.
  private static final double MIN_DETECTION_SCORE = 0;
  private static final double MIN_TRACKING_SCORE = -0.1;

  private final PatchExtractor extractor = new PatchExtractor();
  private final UnaryOperator<FaceShape> correction;
  private final double minFitScore;
  private final ShapePredictor predictor;
  private final HogDetector detector;

  /** The service provider of this finder. */
  public static final class Service implements Provider {
    @Override
    public String name() {
      return NAME;
    }

    @Override
    public FaceFinder open() {
      return new DlibFinder(LandmarkMap.loadBundled()::apply, MIN_TRACKING_SCORE);
    }
  }

  DlibFinder(UnaryOperator<FaceShape> correction, double minFitScore) {
    this.minFitScore = minFitScore;
    this.correction = correction;
    predictor = PredictorFile.load();
    detector = NativeObjects.create(HogDetector::new);
  }

  @Override
  public List<Region> search(Pixels image, Region window, double minFacePixels) {
    // Outside the image, scan only the margin that a face at its border needs.
    double half = window.size() / 2;
    double left = Math.max(window.x() - half, -minFacePixels);
    double top = Math.max(window.y() - half, -minFacePixels);
    double width = Math.min(window.x() + half, image.width() + minFacePixels) - left;
    double height = Math.min(window.y() + half, image.height() + minFacePixels) - top;
    double pixelSize =
        Math.max(
            minFacePixels / MIN_DETECTED_FACE_PIXELS,
            Math.max(width, height) / MAX_SEARCH_SIDE_PIXELS);
    if (Math.min(width, height) <= MIN_DETECTED_FACE_PIXELS * pixelSize / 2) {
      return List.of();
    }
    Region center = new Region(left + width / 2, top + height / 2, pixelSize, 0);
    return callNative(() -> {
      Patch patch =
          extractor.extract(
              image,
              center,
              (int) (width / pixelSize),
              (int) (height / pixelSize),
              SEARCH_CLAHE_GRID_SIZE);
      return detect(patch, MIN_DETECTION_SCORE).stream()
          .map(box -> box.toImageRegion(patch))
          .toList();
    });
  }

  @Override
  public double reach() {
    return FAST_SEARCH_SIDE_PIXELS / MIN_DETECTED_FACE_PIXELS;
  }

  /** The predictor returns landmarks for any input, so the detector must confirm the face first. */
  @Override
  public Optional<FaceShape> fit(Pixels image, Region region) {
    return callNative(() -> {
      Patch crop = cropFace(image, region, CROP_SIDE_PIXELS);
      return detect(crop, minFitScore).stream()
          .filter(box -> box.toImageRegion(crop).distanceTo(region) < MAX_CENTER_DISTANCE)
          .findFirst()
          .map(box -> predict(cropFace(image, region, PREDICTOR_UPSCALE * CROP_SIDE_PIXELS), box))
          .map(correction);
    });
  }

  private Patch cropFace(Pixels image, Region face, int side) {
    return extractor.extract(
        image, face.scaled(CROP_SCALE / side), side, side, CROP_CLAHE_GRID_SIZE);
  }

  private List<Box> detect(Patch patch, double minScore) {
    int[] edges = detector.detect(patch.gray(), patch.width(), patch.height(), minScore);
    List<Box> boxes = new ArrayList<>();
    for (int index = 0; edges != null && index < edges.length; index += 4) {
      boxes.add(
          new Box(edges[index], edges[index + 1], edges[index + 2] + 1, edges[index + 3] + 1));
    }
    return boxes;
  }

  private FaceShape predict(Patch upscaled, Box box) {
    int[] pixels =
        predictor.predict(
            upscaled.gray(),
            upscaled.width(),
            upscaled.height(),
            PREDICTOR_UPSCALE * box.left,
            PREDICTOR_UPSCALE * box.top,
            PREDICTOR_UPSCALE * box.right - 1,
            PREDICTOR_UPSCALE * box.bottom - 1);
    float[] xy = new float[pixels.length];
    for (int index = 0; index < xy.length; index += 2) {
      Region point = upscaled.toImageRegion(pixels[index] + 0.5, pixels[index + 1] + 0.5, 1);
      xy[index] = (float) point.x();
      xy[index + 1] = (float) point.y();
    }
    return new FaceShape(xy, 0, 0);
  }

  private static <T> T callNative(Supplier<T> nativeWork) {
    try {
      return nativeWork.get();
    } catch (RuntimeException e) {
      throw new MienException("The dlib finder failed: " + e.getMessage(), e);
    }
  }

  @Override
  public void close() {
    detector.deallocate();
  }

  private record Box(int left, int top, int right, int bottom) {
    Region toImageRegion(Patch patch) {
      return patch.toImageRegion((left + right) / 2.0, (top + bottom) / 2.0, right - left);
    }
  }
}
