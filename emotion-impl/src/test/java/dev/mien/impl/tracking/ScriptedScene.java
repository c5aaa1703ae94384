package dev.mien.impl.tracking;

import dev.mien.impl.detection.FaceAnalyzer;
import dev.mien.impl.detection.FaceSearch;
import dev.mien.impl.model.Appearance;
import dev.mien.internal.FaceFilter;
import dev.mien.spi.FaceFinder;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * A synthetic image of checkered heads, an oracle finder for them, and a tracker that uses both.
 */
final class ScriptedScene implements Pixels, FaceFinder {
  /** A head whose texture is determined by {@code textureSeed}. */
  record Person(int textureSeed, double x, double y, double size) {
    Region getRegion() {
      return new Region(x, y, size, 0);
    }
  }

  final Tracker<Object> tracker;
  private final FaceSearch search;
  int searchCount;
  private final int width;
  private final int height;
  private List<Person> people = List.of();
  private double timeSeconds;

  ScriptedScene(int width, int height, int maxFaces) {
    this(width, height, maxFaces, FaceFilter.NONE);
  }

  ScriptedScene(int width, int height, int maxFaces, FaceFilter filter) {
    this.width = width;
    this.height = height;
    search = new FaceSearch(FaceAnalyzer.open(this, Optional.empty(), Appearance.NONE));
    tracker = new Tracker<>(maxFaces, filter, Object::new);
  }

  /** Pushes a frame {@code seconds} after the previous one, and returns the track ids. */
  List<Long> pushAfter(double seconds, List<Person> visiblePeople) {
    people = visiblePeople;
    timeSeconds += seconds;
    return tracker.update(search, this, timeSeconds).stream().map(Track::getId).toList();
  }

  /** Pushes frames at 30 per second for {@code seconds}, and returns the last track ids. */
  List<Long> pushFor(double seconds, Person... visiblePeople) {
    List<Long> ids = List.of();
    for (long remaining = Math.round(30 * seconds); remaining > 0; remaining--) {
      ids = pushAfter(1 / 30.0, List.of(visiblePeople));
    }
    return ids;
  }

  long getPrimaryId() {
    return tracker.getPrimaryId().orElseThrow();
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public int height() {
    return height;
  }

  @Override
  public void read(int[] xs, int[] ys, int count, int[] rgb) {
    for (int i = 0; i < count; i++) {
      rgb[i] = 0x404040;
      for (Person person : people) {
        int column = (int) Math.floor(4 * (xs[i] - person.x) / person.size);
        int row = (int) Math.floor(4 * (ys[i] - person.y) / person.size);
        if (column >= -3 && column < 3 && row >= -4 && row < 3) {
          rgb[i] =
              new SplittableRandom(100L * person.textureSeed + 8L * row + column).nextInt(1 << 24);
        }
      }
    }
  }

  @Override
  public List<Region> search(Pixels image, Region window, double minFacePixels) {
    searchCount++;
    return people.stream()
        .map(Person::getRegion)
        .filter(face -> face.size() >= minFacePixels)
        .filter(face ->
            Math.max(Math.abs(face.x() - window.x()), Math.abs(face.y() - window.y()))
                <= (window.size() - face.size()) / 2)
        .toList();
  }

  @Override
  public Optional<FaceShape> fit(Pixels image, Region region) {
    return people.stream()
        .map(Person::getRegion)
        .filter(face -> face.distanceTo(region) < 0.3)
        .findFirst()
        .map(ScriptedScene::createShape);
  }

  /** Returns landmarks in the corners of a square, with level eyes. */
  static FaceShape createShape(Region face) {
    float[] xy = new float[2 * FaceShape.POINTS];
    for (int point = 0; point < FaceShape.POINTS; point++) {
      xy[2 * point] = (float) (face.x() + face.size() * (point < 42 ? -0.5 : 0.5));
      xy[2 * point + 1] = (float) (face.y() + face.size() * (point < 48 ? -0.5 : 0.5));
    }
    return new FaceShape(xy, 0, 0);
  }

  @Override
  public void close() {}
}
