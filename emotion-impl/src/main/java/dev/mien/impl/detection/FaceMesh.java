package dev.mien.impl.detection;

import dev.mien.impl.inference.InferenceEngine;
import dev.mien.impl.inference.InferenceSession;
import dev.mien.impl.inference.NetworkSpec;
import dev.mien.impl.model.io.BundledResources;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import dev.mien.spi.Sampler;
import java.util.Optional;

/** One of MediaPipe's face meshes, reduced to the standard 68 landmarks and a head pose. */
public final class FaceMesh implements AutoCloseable {
  // The network expects 1.5 times a box that includes the forehead, which the 68 points leave out.
  private static final double CROP_SCALE = 1.68;
  private static final double CROP_RISE = 0.07;

  private static final int[] STANDARD_POINTS = {
    127, 234, 93, 132, 58, 136, 150, 176, 152, 400, 379, 365, 288, 361, 323, 454, 356, // jaw
    70, 63, 105, 66, 107, 336, 296, 334, 293, 300, // brows
    168, 197, 5, 4, 98, 97, 2, 326, 327, // nose
    33, 160, 158, 133, 153, 144, 362, 385, 387, 263, 373, 380, // eyes
    61, 40, 37, 0, 267, 270, 291, 321, 314, 17, 84, 91, // outer lips
    78, 81, 13, 311, 308, 402, 14, 178, // inner lips
  };
  private static final int LEFT_CHEEK = 234;
  private static final int RIGHT_CHEEK = 454;
  private static final int FOREHEAD = 10;
  private static final int CHIN = 152;

  private final int inputSizePixels;
  private final Sampler sampler;
  private final InferenceSession session;
  private float[] mesh = new float[0];

  /** Loads a mesh network, given the names of its points and of its presence logit. */
  public FaceMesh(
      byte[] tflite, int inputSizePixels, String pointsOutputName, String presenceOutputName) {
    this.inputSizePixels = inputSizePixels;
    sampler = new Sampler(inputSizePixels, 1);
    session =
        InferenceEngine.getDefault()
            .openSession(
                NetworkSpec.ofTflite(
                    tflite, inputSizePixels, pointsOutputName, presenceOutputName));
  }

  static FaceMesh openBundled() {
    return new FaceMesh(
        BundledResources.read("face_landmark.tflite"), 192, "conv2d_21", "conv2d_31");
  }

  /** Returns the landmarks of the face at or close to {@code region}; empty if no face is there. */
  public Optional<FaceShape> fit(Pixels image, Region region) {
    Region cropRegion = region.shifted(0, -CROP_RISE).scaled(CROP_SCALE);
    sampler.planes(image, cropRegion, 0, session.getInput());
    float[][] outputs = session.run();
    mesh = outputs[0];
    float presenceLogit = outputs[1][0];
    if (presenceLogit < 0) {
      return Optional.empty();
    }
    float[] xy = new float[2 * FaceShape.POINTS];
    for (int point = 0; point < FaceShape.POINTS; point++) {
      System.arraycopy(mesh, 3 * STANDARD_POINTS[point], xy, 2 * point, 2);
    }
    FaceShape cropShape =
        new FaceShape(
            xy,
            -computeDepthAngleDegrees(mesh, RIGHT_CHEEK, LEFT_CHEEK),
            computeDepthAngleDegrees(mesh, CHIN, FOREHEAD));
    return Optional.of(
        cropShape.moved(
            new Region(inputSizePixels / 2.0, inputSizePixels / 2.0, inputSizePixels, 0),
            cropRegion));
  }

  /** Returns x, y and depth of each point of the last fit, in pixels of the network's input. */
  public float[] getPoints() {
    return mesh;
  }

  /** Returns the angle in degrees between the image plane and the line through two points. */
  private static double computeDepthAngleDegrees(float[] mesh, int from, int to) {
    double planarDistance =
        Math.hypot(mesh[3 * to] - mesh[3 * from], mesh[3 * to + 1] - mesh[3 * from + 1]);
    return Math.toDegrees(Math.atan2(mesh[3 * to + 2] - mesh[3 * from + 2], planarDistance));
  }

  @Override
  public void close() {
    session.close();
  }
}
