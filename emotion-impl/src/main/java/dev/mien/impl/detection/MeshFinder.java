package dev.mien.impl.detection;

import dev.mien.spi.FaceFinder;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import java.util.List;
import java.util.Optional;

/** MediaPipe's finder: BlazeFace searches, and the face mesh gives the landmarks. */
public final class MeshFinder implements FaceFinder {
  /** The name of this finder in a builder, a model file and on the command line. */
  public static final String NAME = "mediapipe";

  private final FaceDetector detector = new FaceDetector();
  private final FaceMesh mesh = FaceMesh.openBundled();

  /** Offers the finder as a service. */
  public static final class Service implements Provider {
    @Override
    public String name() {
      return NAME;
    }

    @Override
    public FaceFinder open() {
      return new MeshFinder();
    }
  }

  @Override
  public List<Region> search(Pixels image, Region window, double minFacePixels) {
    return detector.search(image, window, minFacePixels);
  }

  @Override
  public double reach() {
    return FaceDetector.SHORT_RANGE_REACH;
  }

  @Override
  public Optional<FaceShape> fit(Pixels image, Region region) {
    return mesh.fit(image, region);
  }

  @Override
  public void close() {
    detector.close();
    mesh.close();
  }
}
