package dev.mien.teachers;

import dev.mien.impl.detection.FaceMesh;
import dev.mien.impl.inference.InferenceEngine;
import dev.mien.impl.inference.InferenceSession;
import dev.mien.impl.inference.NetworkSpec;
import dev.mien.spi.FaceShape;
import dev.mien.spi.Pixels;
import dev.mien.spi.Region;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * MediaPipe's Face Landmarker as a distillation teacher; it is too slow to bundle. Not thread-safe.
 */
public final class LandmarkTeacher implements AutoCloseable {
  // The mesh landmarks that are the input of the blendshape network.
  private static final int[] BLENDSHAPE_LANDMARK_INDICES = {
    0, 1, 4, 5, 6, 7, 8, 10, 13, 14, 17, 21, 33, 37, 39, 40, 46, 52, 53, 54, 55, 58, 61, 63, 65, 66,
    67, 70, 78, 80, 81, 82, 84, 87, 88, 91, 93, 95, 103, 105, 107, 109, 127, 132, 133, 136, 144,
    145, 146, 148, 149, 150, 152, 153, 154, 155, 157, 158, 159, 160, 161, 162, 163, 168, 172, 173,
    176, 178, 181, 185, 191, 195, 197, 234, 246, 249, 251, 263, 267, 269, 270, 276, 282, 283, 284,
    285, 288, 291, 293, 295, 296, 297, 300, 308, 310, 311, 312, 314, 317, 318, 321, 323, 324, 332,
    334, 336, 338, 356, 361, 362, 365, 373, 374, 375, 377, 378, 379, 380, 381, 382, 384, 385, 386,
    387, 388, 389, 390, 397, 398, 400, 402, 405, 409, 415, 454, 466, 468, 469, 470, 471, 472, 473,
    474, 475, 476, 477
  };

  /**
   * The teacher's output for one face.
   *
   * @param shape the landmarks and pose
   * @param blendshapes 52 values in [0, 1], in MediaPipe's order
   */
  public record Annotation(FaceShape shape, float[] blendshapes) {}

  private final FaceMesh mesh;
  private final InferenceSession blendshapeSession;

  /** Loads the mesh and blendshape networks from {@code directory}. */
  public LandmarkTeacher(Path directory) {
    byte[] meshModel = readModel(directory.resolve("face_landmarks_detector.tflite"));
    byte[] blendshapeModel = readModel(directory.resolve("face_blendshapes.tflite"));
    mesh = new FaceMesh(meshModel, 256, "Identity", "Identity_1");
    blendshapeSession =
        InferenceEngine.getDefault()
            .openSession(
                new NetworkSpec(
                    NetworkSpec.Format.TFLITE,
                    blendshapeModel,
                    new int[] {1, BLENDSHAPE_LANDMARK_INDICES.length, 2},
                    List.of("StatefulPartitionedCall:0")));
  }

  /** Runs both networks on {@code region} of {@code image}; empty if it contains no face. */
  public Optional<Annotation> annotate(Pixels image, Region region) {
    return mesh.fit(image, region).map(shape -> new Annotation(shape, computeBlendshapes()));
  }

  private float[] computeBlendshapes() {
    for (int i = 0; i < BLENDSHAPE_LANDMARK_INDICES.length; i++) {
      System.arraycopy(
          mesh.getPoints(),
          3 * BLENDSHAPE_LANDMARK_INDICES[i],
          blendshapeSession.getInput(),
          2 * i,
          2);
    }
    return blendshapeSession.run()[0].clone();
  }

  private static byte[] readModel(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the teacher's network " + file, e);
    }
  }

  @Override
  public void close() {
    mesh.close();
    blendshapeSession.close();
  }
}
