package dev.mien.benchmarks.stream;

import dev.mien.EmotionScores;
import dev.mien.benchmarks.render.CameraSimulator;
import dev.mien.benchmarks.render.Images;
import dev.mien.training.data.Sample;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.List;

/** Composites London's heads on a gray background. */
final class SceneRenderer {
  /** The head and shoulders in a London photo. */
  static final Rectangle HEAD = new Rectangle(100, 40, 280, 420);

  // The usual face within that rectangle.
  private static final double FACE_X = 140;
  private static final double FACE_Y = 245;
  private static final double FACE_SIZE = 160;

  /** A photo, placed so that its face has about this center and size. */
  record PlacedFace(Sample photo, double x, double y, double size) {
    /** Returns whether the face box of {@code scores} contains this position. */
    boolean matches(EmotionScores scores) {
      return scores
          .face()
          .map(face -> face.box())
          .filter(box -> new Rectangle(box.x(), box.y(), box.width(), box.height()).contains(x, y))
          .isPresent();
    }

    boolean isAmong(List<EmotionScores> faces) {
      return faces.stream().anyMatch(this::matches);
    }
  }

  private SceneRenderer() {}

  /** Returns a camera simulator for a 640×480 scene. */
  static CameraSimulator createCamera(PlacedFace... placedFaces) {
    return new CameraSimulator(getImage(640, 480, List.of(placedFaces)), placedFaces.length);
  }

  /** Returns an image of {@code placedFaces}, the last in front. */
  static BufferedImage getImage(int width, int height, List<PlacedFace> placedFaces) {
    return Images.drawOnGray(
        width,
        height,
        graphics -> {
          for (PlacedFace placedFace : placedFaces) {
            double scale = placedFace.size / FACE_SIZE;
            var transform = AffineTransform.getTranslateInstance(placedFace.x, placedFace.y);
            transform.scale(scale, scale);
            transform.translate(-FACE_X, -FACE_Y);
            graphics.drawImage(cropHead(Images.load(placedFace.photo)), transform, null);
          }
        });
  }

  static BufferedImage cropHead(BufferedImage photo) {
    return photo.getSubimage(HEAD.x, HEAD.y, HEAD.width, HEAD.height);
  }
}
