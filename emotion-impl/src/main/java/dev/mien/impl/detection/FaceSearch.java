package dev.mien.impl.detection;

import dev.mien.internal.FaceFilter;
import dev.mien.spi.FaceFinder;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Turns a detector's candidates into distinct faces with converged landmarks. */
public final class FaceSearch {
  /** The size below which a face cannot be read, and so is not searched for. */
  public static final double MIN_READABLE_PIXELS = 22;

  private static final double MIN_GROUP_FACE_PIXELS = 80;
  // A thorough search extends the finder's reach by this factor, at a few times the cost.
  private static final double THOROUGH_REACH_FACTOR = 2;
  // Face sizes as fractions of the image.
  private static final double MIN_PORTRAIT_FRACTION = 0.2;
  private static final double CLOSE_UP_FRACTION = 0.85;
  private static final double MIN_CLOSE_UP_FRACTION = 0.6;
  // In face sizes.
  private static final double DUPLICATE_DISTANCE = 0.35;
  private static final double CONVERGENCE_TOLERANCE = 0.1;
  private static final int MAX_REFITS = 2;

  private final FaceAnalyzer analyzer;
  private final boolean keepsWeakFaces;

  /** Creates a search. The caller keeps ownership of {@code analyzer}. */
  public FaceSearch(FaceAnalyzer analyzer) {
    this(analyzer, false);
  }

  private FaceSearch(FaceAnalyzer analyzer, boolean keepsWeakFaces) {
    this.analyzer = analyzer;
    this.keepsWeakFaces = keepsWeakFaces;
  }

  /**
   * Returns a search that also finds faces which are probable, but not {@link
   * Observation#isConfident}.
   */
  public FaceSearch includeWeakFaces() {
    return new FaceSearch(analyzer, true);
  }

  /** Returns the finder's {@link FaceFinder#reach}. */
  public double getReach() {
    return analyzer.getReach();
  }

  /** Returns every face in a photo, largest first. */
  public List<Observation> findInPhoto(Pixels photo) {
    return findInPhoto(photo, FaceLimits.of(FaceFilter.NONE, photo));
  }

  /** Returns every face in a photo that is within {@code limits}, largest first. */
  public List<Observation> findInPhoto(Pixels photo, FaceLimits limits) {
    Region bounds = Region.around(photo);
    // In a photo of medium size, one detector run finds every face that a group search must.
    SearchWindow singlePassWindow = new SearchWindow(bounds, bounds.size() / getReach());
    List<Observation> faces = new ArrayList<>();
    if (singlePassWindow.minFacePixels() > MIN_READABLE_PIXELS
        && singlePassWindow.minFacePixels() <= MIN_GROUP_FACE_PIXELS) {
      faces.addAll(findInWindow(photo, singlePassWindow, List.of(), limits::mayAccept));
    }
    if (!isPortrait(faces, photo)) {
      double minFacePixels =
          Math.max(
              limits.getMinSearchPixels(),
              Math.min(MIN_GROUP_FACE_PIXELS, getThoroughWindow(photo, limits).minFacePixels()));
      List<Region> known = faces.stream().map(Observation::region).toList();
      faces.addAll(
          findInWindow(photo, new SearchWindow(bounds, minFacePixels), known, limits::mayAccept));
    }
    if (faces.isEmpty()) {
      faces.addAll(findCloseUp(photo));
    }
    faces.removeIf(face -> !limits.accepts(face));
    faces.sort(Comparator.comparingDouble(face -> -face.region().size()));
    return faces;
  }

  /** Returns a whole image as one window, for faces half the size that one detector run finds. */
  public SearchWindow getThoroughWindow(Pixels image, FaceLimits limits) {
    Region bounds = Region.around(image);
    return new SearchWindow(
        bounds,
        Math.max(
            Math.max(MIN_READABLE_PIXELS, limits.getMinSearchPixels()),
            bounds.size() / (THOROUGH_REACH_FACTOR * getReach())));
  }

  /** Returns a face that fills a photo, even if the detector misses it. */
  public List<Observation> findCloseUp(Pixels photo) {
    List<Observation> faces =
        findInWindow(photo, SearchWindow.forCloseUp(photo), List.of(), _ -> true);
    if (faces.isEmpty()) {
      fitFace(photo, Region.around(photo).scaled(CLOSE_UP_FRACTION)).ifPresent(faces::add);
    }
    return faces;
  }

  /**
   * Returns a face that fills a stream's frame. A camera often shows an empty room, so a face that
   * the detector misses counts only in a frame with the shape of a face crop.
   */
  public List<Observation> findCloseUpInFrame(Pixels frame) {
    Region bounds = Region.around(frame);
    Region expected = bounds.scaled(CLOSE_UP_FRACTION);
    List<Observation> faces =
        findInWindow(frame, SearchWindow.forCloseUp(frame), List.of(), _ -> true);
    if (faces.isEmpty() && expected.size() <= Math.min(frame.width(), frame.height())) {
      fitFace(frame, expected)
          .filter(face -> face.region().size() >= MIN_CLOSE_UP_FRACTION * bounds.size())
          .ifPresent(faces::add);
    }
    return faces;
  }

  /**
   * Returns the faces in a window.
   *
   * @param known the regions of faces to leave out
   * @param filter which of the detector's candidates are worth a run of the face network
   */
  public List<Observation> findInWindow(
      Pixels image, SearchWindow window, List<Region> known, Predicate<Region> filter) {
    return findInWindow(image, window, known, filter, _ -> {});
  }

  /**
   * Does the same, and passes each candidate that is not confirmed as a face to {@code onRejected}.
   */
  public List<Observation> findInWindow(
      Pixels image,
      SearchWindow window,
      List<Region> known,
      Predicate<Region> filter,
      Consumer<Region> onRejected) {
    List<Observation> faces = new ArrayList<>();
    List<Region> occupied = new ArrayList<>(known);
    for (Region candidate : analyzer.search(image, window.square(), window.minFacePixels())) {
      if (filter.test(candidate) && isDistinct(candidate, occupied)) {
        Optional<Observation> face = fitFace(image, candidate);
        if (face.filter(Observation::isConfident).isEmpty()) {
          onRejected.accept(face.map(Observation::region).orElse(candidate));
        }
        if (face.isPresent() && isDistinct(face.get().region(), occupied)) {
          faces.add(face.get());
          occupied.add(face.get().region());
        }
      }
    }
    return faces;
  }

  /** Analyzes the face near {@code start}, and again from its landmarks until they converge. */
  public Optional<Observation> fitFace(Pixels image, Region start) {
    Region region = start;
    Optional<Observation> face = analyze(image, region);
    for (int refit = 0;
        refit < MAX_REFITS && face.isPresent() && !hasConverged(region, face.get().region());
        refit++) {
      region = face.get().region();
      face = analyze(image, region);
    }
    return face;
  }

  private Optional<Observation> analyze(Pixels image, Region region) {
    return keepsWeakFaces
        ? analyzer.analyzeProbableFace(image, region)
        : analyzer.analyzeRegion(image, region);
  }

  private static boolean isDistinct(Region region, List<Region> others) {
    return others.stream().allMatch(other -> other.distanceTo(region) > DUPLICATE_DISTANCE);
  }

  private static boolean hasConverged(Region previous, Region next) {
    return previous.distanceTo(next) < CONVERGENCE_TOLERANCE
        && Math.abs(Math.log(next.size() / previous.size())) < 1.5 * CONVERGENCE_TOLERANCE
        && Math.abs(next.angle() - previous.angle()) < 1.5 * CONVERGENCE_TOLERANCE;
  }

  private static boolean isPortrait(List<Observation> faces, Pixels photo) {
    return faces.size() == 1
        && faces.getFirst().region().size()
            >= MIN_PORTRAIT_FRACTION * Math.min(photo.width(), photo.height());
  }
}
